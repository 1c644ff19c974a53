# Turning discs. The new disc closes each unbroken line of the other side's discs that ends at a
# disc of the mover's, in any of eight directions, and turns all of them. No other square changes.
# Row 1 is at the top.
game: othello
rule: flip
both_seats: true
scenarios:
  - name: the first move turns one disc
    tags: [basic, from-start]
    given: start
    when: d3
    then:
      board:
        - "........"
        - "........"
        - "...B...."
        - "...BB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"

  - name: a move in file f turns a disc to its left
    tags: [basic, from-start]
    given: start
    when: f5
    then:
      board:
        - "........"
        - "........"
        - "........"
        - "...WB..."
        - "...BBB.."
        - "........"
        - "........"
        - "........"

  - name: white turns a disc back
    tags: [basic, from-start]
    given: start
    when: [c4, c5]
    then:
      board:
        - "........"
        - "........"
        - "........"
        - "..BBB..."
        - "..WWW..."
        - "........"
        - "........"
        - "........"

  - name: a game comes to a diagonal line
    tags: [basic, from-start]
    given: start
    when: [c4, c3]
    then:
      board:
        - "........"
        - "........"
        - "..W....."
        - "..BWB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"

  - name: a game comes to a line of two discs
    tags: [basic, from-start]
    given: start
    when: [c4, c5, e6, f5]
    then:
      board:
        - "........"
        - "........"
        - "........"
        - "..BBB..."
        - "..WWWW.."
        - "....B..."
        - "........"
        - "........"

  - name: a game comes to a disc that closes two lines
    tags: [basic, from-start]
    given: start
    when: [e6, d6, c4]
    then:
      board:
        - "........"
        - "........"
        - "........"
        - "..BBB..."
        - "...BB..."
        - "...WB..."
        - "........"
        - "........"

  # Each direction: one disc, and a line as long as the board allows.

  - name: one disc is turned up and to the left
    tags: [basic]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "...BW..."
        - "...WW..."
        - "....W..."
        - "........"
        - "........"
      turn: black
    when: f6
    then:
      board:
        - "........"
        - "........"
        - "........"
        - "...BW..."
        - "...WB..."
        - "....WB.."
        - "........"
        - "........"

  - name: six discs are turned up and to the left
    tags: [edge]
    given:
      board:
        - "B.B.B..."
        - "WWWBB..."
        - "..WBB..."
        - "..BWBB.."
        - ".WBWW..."
        - "W.BBBW.."
        - "..B..BW."
        - "........"
      turn: black
    when: h8
    then:
      board:
        - "B.B.B..."
        - "WBWBB..."
        - "..BBB..."
        - "..BBBB.."
        - ".WBWB..."
        - "W.BBBB.."
        - "..B..BB."
        - ".......B"

  - name: one disc is turned upwards
    tags: [basic, variation]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "...WB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: e6
    then:
      board:
        - "........"
        - "........"
        - "........"
        - "...WB..."
        - "...BB..."
        - "....B..."
        - "........"
        - "........"

  - name: six discs are turned upwards
    tags: [edge, variation]
    given:
      board:
        - "B.BW...."
        - "BBWW.B.."
        - "BBWWBBBB"
        - ".BWBBW.."
        - ".WWWBWWW"
        - "..WBWW.."
        - ".WWW.WB."
        - ".......B"
      turn: black
    when: c8
    then:
      board:
        - "B.BW...."
        - "BBBW.B.."
        - "BBBWBBBB"
        - ".BBBBW.."
        - ".WBWBWWW"
        - "..BBWW.."
        - ".WBW.WB."
        - "..B....B"

  - name: one disc is turned up and to the right
    tags: [basic, variation]
    given:
      board:
        - "........"
        - "........"
        - "...B...."
        - "...BB..."
        - "..WWW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: b6
    then:
      board:
        - "........"
        - "........"
        - "...B...."
        - "...BB..."
        - "..BWW..."
        - ".B......"
        - "........"
        - "........"

  - name: six discs are turned up and to the right
    tags: [edge, variation]
    given:
      board:
        - ".....W.B"
        - "B..B..W."
        - ".B.BBWWW"
        - "..BBWB.."
        - "..BWBB.."
        - ".BWBBB.."
        - ".W......"
        - "........"
      turn: black
    when: a8
    then:
      board:
        - ".....W.B"
        - "B..B..B."
        - ".B.BBBWW"
        - "..BBBB.."
        - "..BBBB.."
        - ".BBBBB.."
        - ".B......"
        - "B......."

  - name: one disc is turned to the left
    tags: [basic, variation]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "...WB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: f5
    then:
      board:
        - "........"
        - "........"
        - "........"
        - "...WB..."
        - "...BBB.."
        - "........"
        - "........"
        - "........"

  - name: six discs are turned to the left
    tags: [edge, variation]
    given:
      board:
        - "........"
        - "........"
        - "...B...."
        - "WWBWWWWW"
        - "BWWWWWW."
        - "BBWWWW.."
        - ".WBB...."
        - ".WBB...."
      turn: black
    when: h5
    then:
      board:
        - "........"
        - "........"
        - "...B...."
        - "WWBWWWWW"
        - "BBBBBBBB"
        - "BBWWWW.."
        - ".WBB...."
        - ".WBB...."

  - name: one disc is turned to the right
    tags: [basic, variation]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "...WB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: c4
    then:
      board:
        - "........"
        - "........"
        - "........"
        - "..BBB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"

  - name: six discs are turned to the right
    tags: [edge, variation]
    given:
      board:
        - "........"
        - "........"
        - "..W..B.."
        - "..WWB..."
        - "..WBW..B"
        - ".WWWWWWB"
        - ".B..WB.B"
        - "....BBBB"
      turn: black
    when: a6
    then:
      board:
        - "........"
        - "........"
        - "..W..B.."
        - "..WWB..."
        - "..WBW..B"
        - "BBBBBBBB"
        - ".B..WB.B"
        - "....BBBB"

  - name: one disc is turned down and to the left
    tags: [basic, variation]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "...WWW.."
        - "...BB..."
        - "....B..."
        - "........"
        - "........"
      turn: black
    when: f3
    then:
      board:
        - "........"
        - "........"
        - ".....B.."
        - "...WBW.."
        - "...BB..."
        - "....B..."
        - "........"
        - "........"

  - name: six discs are turned down and to the left
    tags: [edge, variation]
    given:
      board:
        - ".BBBBB.."
        - "WBWWWWW."
        - "BBWBBW.W"
        - "BBWWWWWW"
        - "BWWWWW.W"
        - "BWWWWWWW"
        - "BWWBBBWW"
        - "BW...W.."
      turn: black
    when: h1
    then:
      board:
        - ".BBBBB.B"
        - "WBWWWWB."
        - "BBWBBB.W"
        - "BBWWBWWW"
        - "BWWBWW.W"
        - "BWBWWWWW"
        - "BBWBBBWW"
        - "BW...W.."

  - name: one disc is turned downwards
    tags: [basic, variation]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "...WB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: d3
    then:
      board:
        - "........"
        - "........"
        - "...B...."
        - "...BB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"

  - name: six discs are turned downwards
    tags: [edge, variation]
    given:
      board:
        - "........"
        - "....W..."
        - "..B.WWW."
        - "..WBWWWW"
        - ".BBBW..."
        - "..BBWB.."
        - ".W.BW..."
        - "....B..."
      turn: black
    when: e1
    then:
      board:
        - "....B..."
        - "....B..."
        - "..B.BWW."
        - "..WBBWWW"
        - ".BBBB..."
        - "..BBBB.."
        - ".W.BB..."
        - "....B..."

  - name: one disc is turned down and to the right
    tags: [basic, variation]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "..WWW..."
        - "...WB..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: c3
    then:
      board:
        - "........"
        - "........"
        - "..B....."
        - "..WBW..."
        - "...WB..."
        - "........"
        - "........"
        - "........"

  - name: six discs are turned down and to the right
    tags: [edge, variation]
    given:
      board:
        - ".B.BBWWW"
        - ".WWWWWWW"
        - "BWWBBWWW"
        - "BWBWBWWW"
        - "BWBBWWWW"
        - "BWWBBWWW"
        - "BWWWWWWW"
        - "WBBBBBBB"
      turn: black
    when: a1
    then:
      board:
        - "BB.BBWWW"
        - ".BWWWWWW"
        - "BWBBBWWW"
        - "BWBBBWWW"
        - "BWBBBWWW"
        - "BWWBBBWW"
        - "BWWWWWBW"
        - "WBBBBBBB"

  # Several lines at once.

  - name: two lines in opposite directions are turned
    tags: [edge]
    given:
      board:
        - "........"
        - "..B....."
        - ".WBWW..."
        - "..BBB..."
        - ".WBBBB.."
        - ".BW.WB.."
        - "...W...."
        - "........"
      turn: black
    when: d6
    then:
      board:
        - "........"
        - "..B....."
        - ".WBWW..."
        - "..BBB..."
        - ".WBBBB.."
        - ".BBBBB.."
        - "...W...."
        - "........"

  - name: three lines of different lengths are turned
    tags: [edge]
    given:
      board:
        - "........"
        - "....B..."
        - "....BB.."
        - "...WWWWB"
        - "..WWWWW."
        - "..BWWWWW"
        - ".....B.."
        - "........"
      turn: black
    when: c4
    then:
      board:
        - "........"
        - "....B..."
        - "....BB.."
        - "..BBBBBB"
        - "..BBWWW."
        - "..BWBWWW"
        - ".....B.."
        - "........"

  - name: five or more lines are turned
    tags: [edge]
    given:
      board:
        - ".BBBBB.."
        - "..BBBBB."
        - "BBBWWBBB"
        - "BWWWB..."
        - "BW.WWB.."
        - "...WWWB."
        - "....WWW."
        - "...W...."
      turn: black
    when: c5
    then:
      board:
        - ".BBBBB.."
        - "..BBBBB."
        - "BBBWBBBB"
        - "BBBBB..."
        - "BBBBBB.."
        - "...WWWB."
        - "....WWW."
        - "...W...."

  # What is not turned, although the move is legal in another direction.

  - name: a line that ends at an empty square stays
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "...W...."
        - "...WW..."
        - "...WB..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: c5
    then:
      board:
        - "........"
        - "........"
        - "...W...."
        - "...WW..."
        - "..BBB..."
        - "........"
        - "........"
        - "........"

  - name: a line that runs into the edge stays
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "W.WB...."
        - ".WBBB..."
        - "..WWW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: b3
    then:
      board:
        - "........"
        - "........"
        - "WBBB...."
        - ".WBBB..."
        - "..WWW..."
        - "........"
        - "........"
        - "........"

  - name: a line with a gap before the closing disc stays
    tags: [edge]
    given:
      board:
        - "........"
        - "..B....."
        - "..B.W..."
        - "..BWW..."
        - "...BW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: f3
    then:
      board:
        - "........"
        - "..B....."
        - "..B.WB.."
        - "..BWB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"

  - name: a line that begins with a gap stays
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "..WB...."
        - "...WB..."
        - "..WBW..."
        - "...B...."
        - "........"
        - "........"
      turn: black
    when: b4
    then:
      board:
        - "........"
        - "........"
        - "..WB...."
        - ".B.WB..."
        - "..BBW..."
        - "...B...."
        - "........"
        - "........"

  - name: discs beyond the closing disc stay
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "...BW..."
        - "...WBWB."
        - ".....WW."
        - ".....W.."
        - "........"
      turn: black
    when: c5
    then:
      board:
        - "........"
        - "........"
        - "........"
        - "...BW..."
        - "..BBBWB."
        - ".....WW."
        - ".....W.."
        - "........"

  - name: a line behind an own neighbour stays
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "..WB..B."
        - "...WWB.."
        - "...BW..."
        - "....W..."
        - "....W..."
        - "........"
      turn: black
    when: d6
    then:
      board:
        - "........"
        - "........"
        - "..WB..B."
        - "...WWB.."
        - "...BB..."
        - "...BW..."
        - "....W..."
        - "........"

  - name: a turned disc closes no further lines
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "..W....."
        - "..BWWW.."
        - "...BB..."
        - "....B..."
        - "........"
        - "........"
      turn: black
    when: g3
    then:
      board:
        - "........"
        - "........"
        - "..W...B."
        - "..BWWB.."
        - "...BB..."
        - "....B..."
        - "........"
        - "........"

  - name: a line does not go on over the left edge
    tags: [edge]
    given:
      board:
        - "........"
        - "..B....."
        - "...B...."
        - ".WWWBWWW"
        - "..BBWB.."
        - ".BBBBW.."
        - "........"
        - "........"
      turn: black
    when: a4
    then:
      board:
        - "........"
        - "..B....."
        - "...B...."
        - "BBBBBWWW"
        - "..BBWB.."
        - ".BBBBW.."
        - "........"
        - "........"

  - name: a line does not go on over the right edge
    tags: [edge, variation]
    given:
      board:
        - "........"
        - "....B..."
        - "....B..."
        - "BBBBB..."
        - "WBWWWWW."
        - "..BW...."
        - ".BW....."
        - "........"
      turn: black
    when: h5
    then:
      board:
        - "........"
        - "....B..."
        - "....B..."
        - "BBBBB..."
        - "WBBBBBBB"
        - "..BW...."
        - ".BW....."
        - "........"

  - name: a line does not go on over the top edge
    tags: [edge, variation]
    given:
      board:
        - "B.WWW..."
        - ".B.W...."
        - "W.BW...."
        - "...WB..."
        - "...WBB.."
        - "...WBB.."
        - "....BB.."
        - "....B..."
      turn: black
    when: c2
    then:
      board:
        - "B.WWW..."
        - ".BBW...."
        - "W.BB...."
        - "...WB..."
        - "...WBB.."
        - "...WBB.."
        - "....BB.."
        - "....B..."

  - name: a line does not go on over the bottom edge
    tags: [edge, variation]
    given:
      board:
        - ".....W.."
        - "....WW.."
        - ".B.WWW.."
        - "..BWW..."
        - "...BWB.."
        - "..BBBWB."
        - "..B...W."
        - "..B....."
      turn: black
    when: g8
    then:
      board:
        - ".....W.."
        - "....WW.."
        - ".B.WWW.."
        - "..BWW..."
        - "...BWB.."
        - "..BBBWB."
        - "..B...B."
        - "..B...B."

  - name: a line does not go on into the row above
    tags: [edge, variation]
    given:
      board:
        - "......B."
        - "....WB.."
        - "....WBB."
        - "WWWWWB.B"
        - "..WBW..."
        - ".WB.WW.."
        - "....W..."
        - "........"
      turn: black
    when: b3
    then:
      board:
        - "......B."
        - "....WB.."
        - ".B..WBB."
        - "WWBWWB.B"
        - "..WBW..."
        - ".WB.WW.."
        - "....W..."
        - "........"

  - name: a line does not go on into the row below
    tags: [edge, variation]
    given:
      board:
        - "........"
        - "....W..."
        - "..BWWWB."
        - "..BWWBW."
        - ".BBWBB.W"
        - "B..W...."
        - "........"
        - "........"
      turn: black
    when: g5
    then:
      board:
        - "........"
        - "....W..."
        - "..BWWWB."
        - "..BWWBB."
        - ".BBWBBBW"
        - "B..W...."
        - "........"
        - "........"

  # Edges and corners.

  - name: a disc in the corner a1 closes three lines
    tags: [edge]
    given:
      board:
        - ".WWB...."
        - "WWBWB..."
        - "WWBBWW.."
        - "BBWWWWWB"
        - "BBWWWWWB"
        - "BWWWBBW."
        - "BBBBBBW."
        - "WBB.BW.W"
      turn: black
    when: a1
    then:
      board:
        - "BBBB...."
        - "BBBWB..."
        - "BWBBWW.."
        - "BBWWWWWB"
        - "BBWWWWWB"
        - "BWWWBBW."
        - "BBBBBBW."
        - "WBB.BW.W"

  - name: a disc on a1 closes a line from the other end
    tags: [edge, variation]
    given:
      board:
        - "B......."
        - "WBW....."
        - ".WWW...."
        - "..WBW..."
        - "...WB..."
        - "...BBB.."
        - "........"
        - "........"
      turn: black
    when: a3
    then:
      board:
        - "B......."
        - "BBW....."
        - "BWWW...."
        - "..WBW..."
        - "...WB..."
        - "...BBB.."
        - "........"
        - "........"

  - name: a disc in the corner h1 closes three lines
    tags: [edge, variation]
    given:
      board:
        - "WB..BWW."
        - "WWBBBWWW"
        - "WBWBWBWB"
        - "WWWWBWBB"
        - "BBBWWBWB"
        - ".BBWWBWB"
        - "..WBBBBB"
        - "BBBBBBBB"
      turn: black
    when: h1
    then:
      board:
        - "WB..BBBB"
        - "WWBBBWBB"
        - "WBWBWBWB"
        - "WWWWBWBB"
        - "BBBWWBWB"
        - ".BBWWBWB"
        - "..WBBBBB"
        - "BBBBBBBB"

  - name: a disc on h1 closes a line from the other end
    tags: [edge, variation]
    given:
      board:
        - "....WWWB"
        - "....WWBB"
        - "..B.WBW."
        - "WWWWWWWW"
        - "..BBB.WW"
        - "..BBB..."
        - "........"
        - "........"
      turn: black
    when: d1
    then:
      board:
        - "...BBBBB"
        - "....BWBB"
        - "..B.WBW."
        - "WWWWWWWW"
        - "..BBB.WW"
        - "..BBB..."
        - "........"
        - "........"

  - name: a disc in the corner a8 closes three lines
    tags: [edge, variation]
    given:
      board:
        - ".BWWB..W"
        - ".B.WBBBB"
        - "WBWWBBB."
        - ".BWWWB.B"
        - ".BBWWBB."
        - "BWWBWB.."
        - "WWWWBBB."
        - ".WB.WBW."
      turn: black
    when: a8
    then:
      board:
        - ".BWWB..W"
        - ".B.WBBBB"
        - "WBWWBBB."
        - ".BWWBB.B"
        - ".BBBWBB."
        - "BWBBWB.."
        - "BBWWBBB."
        - "BBB.WBW."

  - name: a disc on a8 closes a line from the other end
    tags: [edge, variation]
    given:
      board:
        - "...B...."
        - "...B..B."
        - "W..B.B.."
        - ".W.BBB.."
        - "WWWBBBW."
        - ".WWW.B.."
        - ".W.WW..."
        - "BW......"
      turn: black
    when: c8
    then:
      board:
        - "...B...."
        - "...B..B."
        - "W..B.B.."
        - ".W.BBB.."
        - "WWWBBBW."
        - ".WWW.B.."
        - ".W.WW..."
        - "BBB....."

  - name: a disc in the corner h8 closes three lines
    tags: [edge, variation]
    given:
      board:
        - "........"
        - "....W..."
        - "...BW..."
        - "..WBWBBB"
        - "..WBBWWW"
        - "W.BBWW.W"
        - ".WW.WWWW"
        - "..WW.BW."
      turn: black
    when: h8
    then:
      board:
        - "........"
        - "....W..."
        - "...BW..."
        - "..WBWBBB"
        - "..WBBWWB"
        - "W.BBWB.B"
        - ".WW.WWBB"
        - "..WW.BBB"

  - name: a disc on h8 closes a line from the other end
    tags: [edge, variation]
    given:
      board:
        - "........"
        - "........"
        - "....BB.."
        - "..WWWB.."
        - "...WWWW."
        - "....BBW."
        - ".....BBW"
        - ".......B"
      turn: black
    when: h6
    then:
      board:
        - "........"
        - "........"
        - "....BB.."
        - "..WWWB.."
        - "...WWWB."
        - "....BBBB"
        - ".....BBB"
        - ".......B"

  - name: the last move of a game turns its lines too
    tags: [edge]
    given:
      board:
        - "BBBWWWWW"
        - "BBBBBWBW"
        - "BWBWWBWW"
        - "WWBWWWBW"
        - "WWWWWBBW"
        - "WWBWBBBW"
        - "WWWWWWWW"
        - "WB.WWWWW"
      turn: black
    when: c8
    then:
      board:
        - "BBBWWWWW"
        - "BBBBBWBW"
        - "BWBWWBWW"
        - "WWBWWWBW"
        - "WWWWWBBW"
        - "WWBWBBBW"
        - "WWBBWWWW"
        - "WBBWWWWW"
