# The people whom a map mentions. Each plays the first of the `parts` that has one of the map's words, or a spare one.
# $id is their id and $who their name in a sentence. $fact is a true thing that they know, and $spot is for `know`.
# One that has `lost: true` wants $lost, which is hidden $lost_where.
anyone:
  text: $looks
  attitude: friendly
  topics:
    place, dungeon, history: '"$story"'
parts:
  - words: dying
    person:
      greeting: '"Water. Or a potion. $Fact."'
lost things:
  - tin whistle: {slots: 0, text: It has been chewed.}
spare parts:
  - lost: true
    person:
      greeting: '"I have lost my $lost, $lost_where. $Fact."'
