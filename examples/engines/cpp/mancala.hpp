// Mancala with twelve houses, numbered 1 to 12 round the board, and two stores beside them.
#pragma once

#include <array>
#include <numeric>
#include <utility>
#include <vector>

enum class Side { One, Two, Both, None };
enum class Result { NextPlayer, GoAgain, Rejected };

struct Mancala {
    std::array<int, 12> houses{};
    std::array<int, 2> stores{};
    Side active;

    Mancala(int seeds, Side first) : active(first) { houses.fill(seeds); }

    Result play(int house) {
        if (!playable(house)) return Result::Rejected;
        const int me = static_cast<int>(active), base = 6 * me;
        // Places count from the mover's first house: 6 is the store, 7 to 12 the other row.
        int place = house - 1 - base;
        for (int hand = std::exchange(houses[house - 1], 0); hand > 0; hand--) {
            place = (place + 1) % 13;
            if (place == 6) stores[me]++;
            else houses[(base + place - (place > 6)) % 12]++;
        }
        const int last = base + place;
        if (place < 6 && houses[last] == 1 && houses[11 - last] > 0)
            stores[me] += std::exchange(houses[last], 0) + std::exchange(houses[11 - last], 0);
        if (finished())
            for (int index = 0; index < 12; index++) stores[index / 6] += std::exchange(houses[index], 0);
        if (place == 6) return Result::GoAgain;
        active = active == Side::One ? Side::Two : Side::One;
        return Result::NextPlayer;
    }

    bool playable(int house) const {
        return house >= 1 && house <= 12 && (house - 1) / 6 == static_cast<int>(active) && houses[house - 1] > 0;
    }

    std::vector<int> options() const {
        std::vector<int> all;
        for (int house = 1; house <= 12; house++)
            if (playable(house)) all.push_back(house);
        return all;
    }

    bool finished() const {
        const auto middle = houses.begin() + 6;
        return std::accumulate(houses.begin(), middle, 0) == 0 || std::accumulate(middle, houses.end(), 0) == 0;
    }

    Side winner() const {
        if (!finished()) return Side::None;
        return stores[0] == stores[1] ? Side::Both : stores[0] > stores[1] ? Side::One : Side::Two;
    }
};
