<?xml version="1.0" encoding="UTF-8"?>
<!-- The built-in campaign. docs/levels.md describes the format and the tuning. -->
<levels>

  <!-- Sunny Meadow -->

  <level id="1" name="First Sparkle" world="1" time="90" colours="4" twoStars="15000" threeStars="21000"
         type="score" targetScore="6000" rows="7" cols="7"
         tip="Swap two neighbours to line up three of a kind."/>

  <level id="2" name="Market Day" world="1" time="90" colours="4" twoStars="13000" threeStars="20000"
         type="crates" planNum="6" rows="7" cols="7"
         tip="Match beside a crate to break it."/>

  <level id="3" name="Berry Picking" world="1" moves="20" colours="5" twoStars="11500" threeStars="20500"
         rows="8" cols="8"
         tip="No clock here. Collect the gems shown before your moves run out.">
    <goal type="gems" colour="red" count="16"/>
    <goal type="gems" colour="blue" count="16"/>
  </level>

  <level id="4" name="Furrows" world="1" moves="22" colours="5" twoStars="15500" threeStars="24000"
         tip="Four in a line makes a stripe. Match it, or press it twice, to fire it.">
    <goal type="crates"/>
    <board>
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  r| .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  1  .  .  1  .  .
      1  1  1  g- .  1  1  1
    </board>
  </level>

  <level id="5" name="Seed Pods" world="1" time="75" colours="5" twoStars="10000" threeStars="17000"
         type="score" targetScore="6000"
         tip="An L or a T makes a bomb, which clears the cells around it.">
    <board>
      _  .  .  .  .  .  .  _
      .  .  .  .  .  .  .  .
      .  .  y* .  .  b* .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  g* r* .  .  .
      .  .  .  .  .  .  .  .
      _  .  .  .  .  .  .  _
    </board>
  </level>

  <level id="6" name="After the Rain" world="1" moves="16" colours="5" twoStars="16000" threeStars="23000"
         tip="Five in a line makes a rainbow. Swap it with a gem to take that colour.">
    <goal type="gems" colour="green" count="25"/>
    <goal type="gems" colour="yellow" count="25"/>
    <board>
      _ _ . . . . . _ _
      _ . . . . . . . _
      . . . . @ . . . .
      . . b b r b b . .
      . . . . b . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . _ _ _ . . .
    </board>
  </level>

  <level id="7" name="Fireworks" world="1" moves="25" colours="5" twoStars="27000" threeStars="30500"
         tip="Swap two specials with each other for a far bigger blast.">
    <goal type="crates"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  1  .  .  .  .  .  1  .
      1  1  1  r* g- .  1  1  1
      1  1  1  1  1  1  1  1  1
    </board>
  </level>

  <level id="8" name="Buttercup" world="1" time="60" colours="5" twoStars="11500" threeStars="16500"
         tip="Gems fall straight past the gaps in a board.">
    <goal type="gems" colour="yellow" count="34"/>
    <board>
      _ . . . _ . . . _
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      _ . . . _ . . . _
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      _ . . . _ . . . _
    </board>
  </level>

  <level id="9" name="Haystack" world="1" time="70" colours="5" twoStars="13500" threeStars="19000"
         tip="Time left over turns into points. Stuck? Ask for a hint.">
    <goal type="crates"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . 1 . . . .
      . . . 1 1 1 . . .
      . . 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 .
    </board>
  </level>

  <level id="10" name="The Old Barn" world="1" moves="31" colours="5" twoStars="22500" threeStars="32500"
         tip="Two goals at once. Moves left over end in fireworks.">
    <goal type="crates"/>
    <goal type="gems" colour="red" count="35"/>
    <board>
      _ _ _ . . . _ _ _
      _ _ . . . . . _ _
      _ . . . . . . . _
      . . . . . . . . .
      . . . . . . . . .
      1 1 . . . . . 1 1
      1 1 . . . . . 1 1
      1 1 1 . . . 1 1 1
      1 1 1 1 1 1 1 1 1
    </board>
  </level>

  <!-- Amber Canyon -->

  <level id="11" name="Standing Stones" world="2" moves="22" colours="5" twoStars="19500" threeStars="27500"
         type="score" targetScore="5000"
         tip="Walls never break. Gems slide round them.">
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . # . . . # . .
      . . . . . . . . .
      . . . . # . . . .
      . . . . . . . . .
      . # . . . . . # .
      . . . . . . . . .
    </board>
  </level>

  <level id="12" name="Sturdy Stuff" world="2" moves="16" colours="5" twoStars="16000" threeStars="20000"
         tip="Sturdy crates take two or three hits.">
    <goal type="crates"/>
    <board>
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . 3 3 . . .
      . . 2 . . 2 . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    </board>
  </level>

  <level id="13" name="Hourglass" world="2" time="75" colours="5" twoStars="17000" threeStars="25500"
         type="score" targetScore="11500"
         tip="Matches low down stir up more of the board.">
    <board>
      . . . . . . . . .
      . . . . . . . . .
      # . . . . . . . #
      _ # . . . . . # _
      _ _ # . . . # _ _
      _ _ . . . . . _ _
      _ . . . . . . . _
      . . . . . . . . .
      . . . . . . . . .
    </board>
  </level>

  <level id="14" name="Twin Mesas" world="2" moves="33" colours="5" twoStars="26000" threeStars="33000"
         tip="Blasts fly over gaps and walls.">
    <goal type="crates"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . 2 2 . _ . 2 2 .
      1 2 2 1 _ 1 2 2 1
      . . . . _ . . . .
      . . . . _ . . . .
      . . . . _ . . . .
      . . . . _ . . . .
    </board>
  </level>

  <level id="15" name="Gold Rush" world="2" moves="22" colours="6" twoStars="13000" threeStars="20500"
         tip="A sixth colour makes lines scarcer. You may shuffle once a level.">
    <goal type="gems" colour="yellow" count="19"/>
    <goal type="gems" colour="orange" count="19"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      # . . . . . . . #
      # # . . . . . # #
      # # # . . . # # #
    </board>
  </level>

  <level id="16" name="Rockslide" world="2" time="55" colours="5" twoStars="10500" threeStars="17500"
         tip="Crates fall too. Break them before they settle in the corners.">
    <goal type="crates"/>
    <board>
      2 2 1 . . . . . .
      2 1 . . . . . . .
      1 . . . . . . . .
      . . . . . . . . .
      . . . . . . . . 1
      # . . . . . . 1 2
      # # . . . . . . .
      # # # . . . . . .
      # # # # . . . . .
    </board>
  </level>

  <level id="17" name="Oasis" world="2" moves="18" colours="4" twoStars="18000" threeStars="29000"
         tip="Only four colours: sit back and watch them tumble.">
    <goal type="gems" colour="blue" count="33"/>
    <board>
      _ _ . . . . _ _
      _ . . . . . . _
      . . . . . . . .
      . . . _ _ . . .
      . . . _ _ . . .
      . . . . . . . .
      _ . . . . . . _
      _ _ . . . . _ _
    </board>
  </level>

  <level id="18" name="The Strongroom" world="2" moves="40" colours="5" twoStars="35500" threeStars="44000"
         tip="Only a blast can reach behind those walls.">
    <goal type="crates"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  r| .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  _  _  _  .  .  .
      .  .  #  1  1  1  #  .  .
    </board>
  </level>

  <level id="19" name="Cactus" world="2" time="75" colours="5" twoStars="16000" threeStars="28000"
         tip="In narrow places, look up and down.">
    <goal type="gems" colour="green" count="43"/>
    <board>
      _ _ . . . . . _ _
      . . . . . . . . .
      . . . . . . . . .
      . . # . . . # . .
      . . # . . . # . .
      . . . . . . . . .
      . . . . . . . . .
      _ _ . . . . . _ _
      _ _ . . . . . _ _
    </board>
  </level>

  <level id="20" name="The Great Dam" world="2" moves="38" colours="5" twoStars="33500" threeStars="45500"
         tip="Open one breach, then widen it.">
    <goal type="crates"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      2 2 2 2 2 2 2 2 2
      # 3 3 # 3 # 3 3 #
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
    </board>
  </level>

  <!-- Frozen Lake -->

  <level id="21" name="First Frost" world="3" moves="18" colours="5" twoStars="18000" threeStars="23500"
         tip="Clear a gem to melt the ice beneath it.">
    <goal type="ice"/>
    <board>
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .~ .~ .~ .~ .  .
      .  .  .~ .~ .~ .~ .  .
      .  .  .~ .~ .~ .~ .  .
      .  .  .~ .~ .~ .~ .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="22" name="Thick Ice" world="3" moves="18" colours="6" twoStars="13000" threeStars="19000"
         tip="Thick ice has to be melted twice.">
    <goal type="ice"/>
    <board>
      _   .   .   .   .   .   .   .   _
      .   .   .   .   .~  .   .   .   .
      .   .   .   .~  .~~ .~  .   .   .
      .   .   .~  .~~ .~~ .~~ .~  .   .
      .   .   .   .~  .~~ .~  .   .   .
      .   .   .   .   .~  .   .   .   .
      .   .   .   .   .   .   .   .   .
      _   .   .   .   .   .   .   .   _
    </board>
  </level>

  <level id="23" name="Snowflake" world="3" moves="17" colours="5" twoStars="20000" threeStars="32000"
         tip="Stripes reach the tips that lines cannot.">
    <goal type="ice"/>
    <board>
      _   .   .   .   .~  .   .   .   _
      .   .~  .   .   .~  .   .   .~  .
      .   .   .~  .   .~  .   .~  .   .
      .   .   .   .~  .~  .~  .   .   .
      .~  .~  .~  .~  .~~ .~  .~  .~  .~
      .   .   .   .~  .~  .~  .   .   .
      .   .   .~  .   .~  .   .~  .   .
      .   .~  .   .   .~  .   .   .~  .
      _   .   .   .   .~  .   .   .   _
    </board>
  </level>

  <level id="24" name="Speed Skating" world="3" time="60" colours="6" twoStars="8500" threeStars="13500"
         tip="Once round the rink, against the clock.">
    <goal type="ice"/>
    <board>
      _  .  .  .  .  .  .  .  _
      .  .  .~ .~ .~ .~ .~ .  .
      .  .~ .  .  .  .  .  .~ .
      .  .~ .  .  _  .  .  .~ .
      .  .~ .  .  _  .  .  .~ .
      .  .~ .  .  .  .  .  .~ .
      .  .  .~ .~ .~ .~ .~ .  .
      _  .  .  .  .  .  .  .  _
    </board>
  </level>

  <level id="25" name="Cold Storage" world="3" moves="26" colours="5" twoStars="21000" threeStars="29500"
         tip="There is ice under those crates.">
    <goal type="ice"/>
    <goal type="crates"/>
    <board>
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  1~ 1~ 1~ 1~ 1~ 1~ .
      .  2~ 2~ 2~ 2~ 2~ 2~ .
      .  .  2~ 2~ 2~ 2~ .  .
      _  .  .  .  .  .  .  _
    </board>
  </level>

  <level id="26" name="Thaw" world="3" moves="24" colours="4" twoStars="28500" threeStars="41000"
         tip="The whole pond is frozen, but four colours work fast.">
    <goal type="ice"/>
    <board>
      _   .~~ .~~ .~~ .~~ .~~ _
      .~~ .~~ .~~ .~~ .~~ .~~ .~~
      .~~ .~~ .~~ .~~ .~~ .~~ .~~
      .~~ .~~ .~~ _   .~~ .~~ .~~
      .~~ .~~ .~~ .~~ .~~ .~~ .~~
      .~~ .~~ .~~ .~~ .~~ .~~ .~~
      _   .~~ .~~ .~~ .~~ .~~ _
    </board>
  </level>

  <level id="27" name="Ice Fishing" world="3" moves="30" colours="6" twoStars="16500" threeStars="26500"
         tip="Melt the ice round each hole, and land the triangles.">
    <goal type="ice"/>
    <goal type="gems" colour="blue" count="25"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .~ .  .  .  .~ .  .
      .  .~ _  .~ .  .~ _  .~ .
      .  .  .~ .  .  .  .~ .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .~ .  .  .  .
      .  .  .  .~ _  .~ .  .  .
      .  .  .  .  .~ .  .  .  .
      .  .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="28" name="Snowman" world="3" time="55" colours="6" twoStars="9500" threeStars="16500"
         tip="Start with the hardest cells; the middle tends to melt by itself.">
    <goal type="ice"/>
    <board>
      _   _   .   .   .   .   .   _   _
      _   _   .   .~  .~  .~  .   _   _
      _   _   .   .~~ .~  .~~ .   _   _
      _   _   .   .~  .~  .~  .   _   _
      _   .   .   .   .~  .   .   .   _
      .   .   .~  .~  .~~ .~  .~  .   .
      .   .~  .~  .~  .~  .~  .~  .~  .
      .   .~  .~  .~  .~~ .~  .~  .~  .
      .   .   .~  .~  .~  .~  .~  .   .
      _   .   .   .   .   .   .   .   _
    </board>
  </level>

  <level id="29" name="Drifting Floes" world="3" moves="26" colours="5" twoStars="20500" threeStars="26500"
         tip="The floes are too small for lines. Send row stripes across.">
    <goal type="ice"/>
    <board>
      _  _  .  .  .  .  .  _  _
      _  _  .  .  .  .  .  _  _
      _  _  .  .  .  .  .  _  _
      _  _  .  .  .  .  .  _  _
      .~ _  .  .  .  .  .  _  .~
      .~ _  .  .~ .~ .~ .  _  .~
      _  _  .  .~ .~ .~ .  _  _
      _  _  .  .  .  .  .  _  _
      _  _  .  .  .  .  .  _  _
    </board>
  </level>

  <level id="30" name="The Glacier" world="3" moves="30" colours="5" twoStars="35500" threeStars="44000"
         tip="It is deeper than it looks.">
    <goal type="ice"/>
    <goal type="crates"/>
    <board>
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .~  .   .   .   .
      .   .   .   .~  .~  .~  .   .   .
      .   .   .~  .~  .~  .~  .~  .   .
      .   #   .~  .~~ .~~ .~~ .~  #   .
      .~  .~  .~~ .~~ 3~  .~~ .~~ .~  .~
      .~  .~~ .~~ 2~  3~  2~  .~~ .~~ .~
      _   .~~ 2~  2~  3~  2~  2~  .~~ _
    </board>
  </level>

  <!-- Sunken Temple -->

  <level id="31" name="The First Find" world="4" moves="26" colours="5" twoStars="21500" threeStars="27000"
         tip="Clear the gems under a relic to bring it to the bottom.">
    <goal type="relics"/>
    <board>
      . . . . . . .
      . . . . . . .
      . . $ . $ . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
    </board>
  </level>

  <level id="32" name="Rusty Links" world="4" moves="18" colours="5" twoStars="17000" threeStars="23500"
         tip="A chained gem cannot move. Match it where it is to set it free.">
    <goal type="chains"/>
    <board>
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .+ .  .  .+ .  .
      .  .  .  .+ .+ .  .  .
      .  .  .  .+ .+ .  .  .
      .  .  .+ .  .  .+ .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="33" name="Colonnade" world="4" moves="15" colours="5" twoStars="18500" threeStars="23500"
         tip="A column stripe under a relic takes it all the way down.">
    <goal type="relics"/>
    <board>
      .  .  .  $  .  $  .  .  .
      .  .  .  .  $  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  b| .  .  .  .
      .  #  .  .  .  .  .  #  .
      .  #  .  .  .  .  .  #  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="34" name="The Armoury" world="4" moves="20" colours="6" twoStars="16000" threeStars="29500"
         type="score" targetScore="10000"
         tip="Free the chained specials, and they are yours.">
    <board>
      .   .   .   .   .   .   .   .   .
      .   r-+ .   .   .   .   .   g-+ .
      .   .   .   .   .   .   .   .   .
      .   .   .   b*+ .   y*+ .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   p*+ .   o*+ .   .   .
      .   .   .   .   .   .   .   .   .
      .   g|+ .   .   .   .   .   r|+ .
      .   .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="35" name="Rising Tide" world="4" time="75" colours="6" twoStars="12000" threeStars="16500"
         tip="Relics can be swapped sideways, if the other gem makes a line.">
    <goal type="relics"/>
    <board>
      _ _ . $ . $ . _ _
      _ . . . . . . . _
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . 1 1 1 . . .
      . . 1 1 1 1 1 . .
    </board>
  </level>

  <level id="36" name="Portcullis" world="4" moves="19" colours="5" twoStars="21000" threeStars="30000"
         tip="Gems fall past chains, so there is play on both sides.">
    <goal type="chains"/>
    <board>
      _  .  .  .  .  .  .  .  _
      .  .  .+ .  .+ .  .+ .  .
      .  .  .+ .  .+ .  .+ .  .
      .  .  .  .  .  .  .  .  .
      .+ .+ .+ .+ .+ .+ .+ .+ .+
      .  .  .  .  .  .  .  .  .
      .  .  .+ .  .+ .  .+ .  .
      .  .  .+ .  .+ .  .+ .  .
      .  .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="37" name="Ziggurat" world="4" moves="25" colours="5" twoStars="20000" threeStars="24500"
         tip="Every step of the stair is a way out.">
    <goal type="relics"/>
    <board>
      . . . $ $ $ . . .
      . . $ . . . $ . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . # # # . . .
      . . # # # # # . .
      . # # # # # # # .
    </board>
  </level>

  <level id="38" name="Pearl Diver" world="4" time="55" colours="6" twoStars="12000" threeStars="18500"
         tip="Prise open the shells before your breath runs out.">
    <goal type="chains"/>
    <goal type="gems" colour="purple" count="30"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .+ .  .  .  .
      .  .  .  .+ p* .+ .  .  .
      .  .  .  .  .+ .  .  .  .
      .  .  .+ .  .  .  .+ .  .
      .  .+ p| .+ .  .+ p| .+ .
      .  .  .+ .  .  .  .+ .  .
      _  .  .  .  .  .  .  .  _
    </board>
  </level>

  <level id="39" name="Frozen Crypt" world="4" moves="20" colours="5" twoStars="16000" threeStars="23000"
         tip="Break the chain first; then the ice under it can melt.">
    <goal type="ice"/>
    <goal type="chains"/>
    <board>
      .   .   .   .   .   .   .   .
      .   .+~ .~  .   .   .~  .+~ .
      .   .~  .+~ .   .   .+~ .~  .
      .   .   .   #   #   .   .   .
      .   .   .   .   .   .   .   .
      .   .~  .+~ .   .   .+~ .~  .
      .   .+~ .~  .   .   .~  .+~ .
      .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="40" name="The Inner Sanctum" world="4" moves="28" colours="5" twoStars="29500" threeStars="38500"
         tip="Chains, crates and a long way down.">
    <goal type="relics"/>
    <goal type="crates"/>
    <board>
      _  .  .  $  $  $  .  .  _
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .+ .+ .  .+ .  .+ .+ .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      #  .  .  .  .  .  .  .  #
      #  .  .  2  2  2  .  .  #
      #  #  .  2  2  2  .  #  #
    </board>
  </level>

  <!-- Tangled Forest -->

  <level id="41" name="Green Shoots" world="5" moves="15" colours="5" twoStars="16000" threeStars="20500"
         tip="Match beside moss to clear it. It spreads after any move that clears none.">
    <goal type="moss"/>
    <board>
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . M M . . .
      . . M M M M . .
      . . . M M . . .
      . . . . . . . .
      . . . . . . . .
    </board>
  </level>

  <level id="42" name="Undergrowth" world="5" moves="26" colours="5" twoStars="26500" threeStars="33500"
         tip="Clear a little every move, and it never grows back.">
    <goal type="moss"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . M . . . M . .
      . M M M . M M M .
      M M M M M M M M M
    </board>
  </level>

  <level id="43" name="Toadstool" world="5" time="75" colours="5" twoStars="19000" threeStars="30000"
         tip="Gather the hearts before the moss takes the room.">
    <goal type="gems" colour="red" count="50"/>
    <board>
      _ _ . . . . . _ _
      _ . . . . . . . _
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      M . . . . . . . M
      _ _ _ . . . _ _ _
      _ _ _ . . . _ _ _
      _ _ M M M M M _ _
    </board>
  </level>

  <level id="44" name="Fairy Ring" world="5" moves="16" colours="6" twoStars="12500" threeStars="18000"
         tip="Something glitters inside the ring.">
    <goal type="moss"/>
    <goal type="ice"/>
    <board>
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   M   M   M   .   .   .
      .   .   M   .~~ .~~ .~~ M   .   .
      .   .   M   .~~ @~~ .~~ M   .   .
      .   .   M   .~~ .~~ .~~ M   .   .
      .   .   .   M   M   M   .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="45" name="Fallen Timber" world="5" moves="21" colours="5" twoStars="21500" threeStars="29500"
         tip="Crates slip past the moss as the gems under them go.">
    <goal type="crates"/>
    <goal type="moss"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      2 2 2 2 M . . . .
      . . . . . . . . .
      . . . . M 2 2 2 2
      . . . . . . . . .
      . M 3 3 3 3 . . .
      . . . . . . . . .
      _ . . . . . . . _
    </board>
  </level>

  <level id="46" name="Fireflies" world="5" time="45" colours="4" twoStars="15500" threeStars="26000"
         tip="A quick, bright dash through the glade.">
    <goal type="gems" colour="yellow" count="45"/>
    <board>
      M . . . . . . M
      . . . . . . . .
      . . _ . . _ . .
      . . . . . . . .
      . . . . . . . .
      . . _ . . _ . .
      . . . . . . . .
      M . . . . . . M
    </board>
  </level>

  <level id="47" name="Acorn Drop" world="5" moves="17" colours="5" twoStars="25500" threeStars="32000"
         tip="Relics fall past moss, but it leaves you less room to work.">
    <goal type="relics"/>
    <board>
      _ . $ . . . $ . _
      . . . . $ . . . .
      . . . . . . . . .
      . . . . . . . . .
      M . . . . . . . M
      M M . . . . . M M
      . . . . . . . . .
      . . . . M . . . .
      _ . . M M M . . _
    </board>
  </level>

  <level id="48" name="Creepers" world="5" moves="32" colours="6" twoStars="25000" threeStars="31000"
         tip="Moss cannot grow over a chained gem, or over a special.">
    <goal type="chains"/>
    <goal type="moss"/>
    <board>
      .  M  .  .  M  .  .  M  .
      .  M  .  .  M  .  .  M  .
      .  .+ .  .  M  .  .  .+ .
      .  .  .  .  .+ .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .+ .  .  .  .+ .  .
      .  .  M  .  .  .  M  .  .
      .  .  M  .  .  .  M  .  .
    </board>
  </level>

  <level id="49" name="Butterfly" world="5" moves="25" colours="6" twoStars="14500" threeStars="20000"
         tip="Keep the moss in the middle, and the wings stay open.">
    <goal type="gems" colour="purple" count="26"/>
    <goal type="gems" colour="orange" count="26"/>
    <board>
      . . . _ _ _ . . .
      . . . . _ . . . .
      . . . . . . . . .
      . . . . M . . . .
      _ . . . M . . . _
      . . . . M . . . .
      . . . . . . . . .
      . . . . _ . . . .
      _ . . _ _ _ . . _
    </board>
  </level>

  <level id="50" name="The Elder Oak" world="5" moves="33" colours="5" twoStars="28500" threeStars="40000"
         tip="Prune the crown, then dig out the roots.">
    <goal type="moss"/>
    <goal type="crates"/>
    <board>
      _ M M M M M M M _
      M M . . M . . M M
      M . . . . . . . M
      . . . . . . . . .
      . . . . . . . . .
      _ . . . . . . . _
      _ _ . . . . . _ _
      _ _ . . 3 . . _ _
      _ _ . 2 3 2 . _ _
      _ _ 1 2 2 2 1 _ _
    </board>
  </level>

  <!-- Starlit Peak -->

  <level id="51" name="Base Camp" world="6" moves="22" colours="6" twoStars="14000" threeStars="20500"
         tip="Up here, everything you have met turns up together.">
    <goal type="crates"/>
    <goal type="ice"/>
    <goal type="chains"/>
    <board>
      _  _  _  .  .  .  _  _  _
      _  _  .  .  .  .  .  _  _
      _  .  .  .  .+ .  .  .  _
      .  .  .  .+ .  .+ .  .  .
      .  .  .~ .~ .~ .~ .~ .  .
      .  .  .~ .~ .~ .~ .~ .  .
      .  .  .  .  .  .  .  .  .
      .  2  2  .  .  .  2  2  .
    </board>
  </level>

  <level id="52" name="Thin Air" world="6" moves="25" colours="7" twoStars="12500" threeStars="28500"
         type="score" targetScore="10000"
         tip="Seven colours. Every special is precious.">
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  r* .  .  .  w* .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  @  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="53" name="Crescent" world="6" moves="27" colours="5" twoStars="22500" threeStars="30500"
         tip="The horns of the moon are the hard part.">
    <goal type="ice"/>
    <board>
      _   _   .   .   .   .~  .~  .~  _
      _   .   .   .~  .~  .~  .~  .~  .~
      .   .   .~  .~~ .~  .   _   _   _
      .   .   .~~ .~~ .   _   _   _   _
      .   .   .~~ .~~ .   _   _   _   _
      .   .   .~~ .~~ .   _   _   _   _
      .   .   .~  .~~ .~  .   _   _   _
      _   .   .   .~  .~  .~  .~  .~  .~
      _   _   .   .   .   .~  .~  .~  _
    </board>
  </level>

  <level id="54" name="Avalanche" world="6" time="60" colours="5" twoStars="11500" threeStars="19500"
         tip="It is all coming down. Be quick.">
    <goal type="crates"/>
    <board>
      2 2 3 3 3 3 3 2 2
      1 1 2 2 2 2 2 1 1
      . . 1 1 1 1 1 . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . # . . . .
      _ . . # # # . . _
    </board>
  </level>

  <level id="55" name="Shooting Stars" world="6" moves="18" colours="5" twoStars="28000" threeStars="40000"
         tip="Four crowns to bring down, from four different heights.">
    <goal type="relics"/>
    <goal type="gems" colour="yellow" count="45"/>
    <board>
      . . . . . . . $ .
      . . . . . $ . . .
      . . . $ . . . . .
      . $ . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . _
      . . . . . . _ _ _
      . . . . _ _ _ _ _
    </board>
  </level>

  <level id="56" name="Aurora" world="6" moves="15" colours="5" twoStars="25500" threeStars="33500"
         tip="Three rainbows, under guard. What would two do together?">
    <goal type="gems" colour="red" count="48"/>
    <goal type="gems" colour="green" count="48"/>
    <goal type="gems" colour="purple" count="48"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . 2 2 2 . 2 2 2 .
      3 @ 3 3 @ 3 3 @ 3
    </board>
  </level>

  <level id="57" name="Rope Bridge" world="6" moves="23" colours="5" twoStars="18000" threeStars="26000"
         tip="Work on both cliffs at once.">
    <goal type="chains"/>
    <goal type="moss"/>
    <board>
      .  .  .  .  _  .  .  .  .
      .  .  .  .  _  .  .  .  .
      .  .  .  .  _  .  .  .  .
      .  .  .  .+ .+ .+ .  .  .
      .  .  .  .+ .+ .+ .  .  .
      .  .  .  .  _  .  .  .  .
      .  .  .  .  _  .  .  .  .
      .  .  .  M  _  M  .  .  .
      .  .  M  M  _  M  M  .  .
    </board>
  </level>

  <level id="58" name="Observatory" world="6" moves="27" colours="6" twoStars="17500" threeStars="24000"
         tip="Save your specials, and fire them in pairs.">
    <goal type="ice"/>
    <goal type="crates"/>
    <board>
      _   _   .   .   .   .   .   _   _
      _   .   .   .   .   .   .   .   _
      .   .   .   .~  .~  .~  .   .   .
      .   .   .~  .~~ .~~ .~~ .~  .   .
      .   .   .~  .~~ #   .~~ .~  .   .
      .   .   .   .~  .~  .~  .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   2   2   2   .   .   .
      #   .   .   2   2   2   .   .   #
    </board>
  </level>

  <level id="59" name="Meteor Shower" world="6" time="60" colours="5" twoStars="28000" threeStars="34500"
         type="score" targetScore="24000"
         tip="One minute. Set off everything you can.">
    <board>
      .   .   .   .   .   .   .   .   .
      .   r*+ .   .   .   .   .   b*+ .
      .   .   .   .   y*+ .   .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   g*+ .   .   .   p*+ .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   .   #   .   .   .   .
      M   .   .   .   .   .   .   .   M
      M   M   .   .   .   .   .   M   M
    </board>
  </level>

  <level id="60" name="The Summit" world="6" moves="33" colours="5" twoStars="33500" threeStars="42000"
         tip="One last climb. Bring the crown home.">
    <goal type="relics"/>
    <goal type="ice"/>
    <goal type="moss"/>
    <goal type="crates"/>
    <board>
      _   _   _   .   $   .   _   _   _
      _   _   .   $   .   $   .   _   _
      _   .   .   .   .   .   .   .   _
      .   .   .   .~  .~~ .~  .   .   .
      .   .   .+~ .~~ .~~ .~~ .+~ .   .
      .   .   .~  .~  .~  .~  .~  .   .
      .   .   .   .   .   .   .   .   .
      .   #   .   2   3   2   .   #   .
      .   .   M   .   .   .   M   .   .
      _   .   M   .   .   .   M   .   _
    </board>
  </level>
</levels>
