<?xml version="1.0" encoding="UTF-8"?>
<levels>
  <level id="1" name="First Sparkle" time="90" rows="7" cols="7" colours="5" targetScore="2000" twoStars="12000" threeStars="18000" tip="Swap two neighbours to line up three of a kind."/>
  <level id="2" name="Market Day" time="90" rows="8" cols="8" colours="5" planNum="6" tip="Match beside a crate to break it."/>
  <level id="3" name="Berry Picking" moves="20" rows="8" cols="8" colours="5" tip="No clock here: every move counts.">
    <goal type="gems" colour="red" count="20"/>
    <goal type="gems" colour="blue" count="20"/>
  </level>
  <level id="4" name="A Bit of Everything" world="6" moves="40" colours="5" twoStars="20000" threeStars="40000">
    <goal type="ice"/>
    <goal type="crates"/>
    <goal type="relics"/>
    <goal type="moss"/>
    <board>
      _  .  .  .  $  .  .  .  _
      .  .  .  .  .  .  .  .  .
      .  r- g* .  .  .  @  .  .
      .  .  #  .  .  .  #  .  .
      .  .+ .  .~ .~~ .~ . .+ .
      .  .  .  .~ .~ .~ .  .  .
      .  .  .  .  .  .  .  .  .
      M  M  .  .  .  .  1  2  3
    </board>
  </level>
</levels>
