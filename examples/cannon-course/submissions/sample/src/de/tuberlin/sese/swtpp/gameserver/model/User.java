package de.tuberlin.sese.swtpp.gameserver.model;

/** Somebody who plays games. */
public class User {
    private final String name;
    private final String id;

    public User(String name, String id) {
        this.name = name;
        this.id = id;
    }

    public String getName() { return name; }

    public String getId() { return id; }
}
