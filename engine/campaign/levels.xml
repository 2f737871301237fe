<?xml version="1.0" encoding="UTF-8"?>
<!-- The built-in campaign. docs/makers/levels.md describes the format and the tuning. -->
<levels>

  <!-- Sunny Meadow -->

  <level id="1" name="First Sparkle" world="1" time="90" colours="4" twoStars="15000" threeStars="21000"
         type="score" targetScore="6000" rows="7" cols="7"
         tip="Swap two neighbours to line up three of a kind."/>

  <level id="2" name="Market Day" world="1" moves="19" colours="4"
         twoStars="18500" threeStars="21500"
         tip="Match beside a crate to break it.">
    <goal type="crates"/>
    <board>
      . . . . . .
      . . . . . .
      . . . . . .
      . . . r . .
      . r r b . .
      _ 1 1 1 1 _
      _ _ 1 1 _ _
    </board>
  </level>

  <level id="3" name="Berry Picking" world="1" moves="20" colours="5" twoStars="11500" threeStars="20500"
         rows="8" cols="8"
         tip="No clock here. Collect the gems shown before your moves run out.">
    <goal type="gems" colour="red" count="16"/>
    <goal type="gems" colour="blue" count="16"/>
  </level>

  <level id="4" name="Furrows" world="1" moves="16" colours="5"
         twoStars="12500" threeStars="14500"
         tip="Four in a line makes a stripe. Match it, or press it twice, to fire it.">
    <goal type="crates"/>
    <goal type="gems" colour="green" count="15"/>
    <board>
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . g . . .
      . . . g . . .
      . . g y . . .
      _ 1 1 g 1 1 _
    </board>
  </level>

  <level id="5" name="Seed Pods" world="1" moves="16" colours="4"
         twoStars="17000" threeStars="27000"
         tip="An L or a T makes a bomb. Stripes count as specials too.">
    <goal type="specials" count="8"/>
    <board>
      _ . . . . . _
      . . . y . . .
      . . . y . . .
      . y y r y . .
      . . . . . . .
      . . . . . . .
      _ . . . . . _
    </board>
  </level>

  <level id="6" name="Dandelions" world="1" moves="16" colours="4" seekers="yes"
         twoStars="20500" threeStars="27500"
         tip="Four gems in a 2×2 block make a seeker, which flies to what you need.">
    <goal type="crates"/>
    <goal type="gems" colour="blue" count="25"/>
    <board>
      1 _ . . . . . _ 1
      _ . . . . . . . _
      _ . . b b . . . _
      _ . . b r b . . _
      _ . . . . . . . _
      _ . . . . . . . _
      _ _ . . . . . _ _
      _ _ _ _ 1 _ _ _ _
    </board>
  </level>

  <level id="7" name="After the Rain" world="1" moves="19" colours="5" seekers="yes"
         twoStars="21500" threeStars="33500"
         tip="Five in a line makes a rainbow. Swap it with a gem to take that colour.">
    <goal type="gems" colour="green" count="36"/>
    <goal type="gems" colour="yellow" count="36"/>
    <board>
      _ _ . . . . . _ _
      _ . . . . . . . _
      . . . . . . . . .
      . . b b r b b . .
      . . . . b . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . _ _ _ . . .
    </board>
  </level>

  <level id="8" name="Haystack" world="1" moves="18" colours="5" seekers="yes" hard="yes"
         twoStars="22000" threeStars="30000"
         tip="Dig in from both sides, and keep your stripes for the bottom row.">
    <goal type="crates"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . 1 . . . .
      . . . 1 1 1 . . .
      . . 1 1 1 1 1 . .
      . 1 1 1 1 1 1 1 .
      1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1
      1 1 1 1 1 1 1 1 1
    </board>
  </level>

  <level id="9" name="Fireworks" world="1" moves="22" colours="5" seekers="yes"
         twoStars="21500" threeStars="27500"
         tip="Swap two specials with each other for a far bigger blast.">
    <goal type="crates"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      1  .  .  .  .  .  .  .  1
      1  1  .  .  .  .  .  1  1
      1  1  1  r* g- .  1  1  1
      1  1  1  1  1  1  1  1  1
      1  1  1  1  1  1  1  1  1
    </board>
  </level>

  <level id="10" name="Molehills" world="1" moves="15" colours="5" seekers="yes"
         twoStars="13000" threeStars="25500"
         tip="Only breaking crates hurts Gruff. The marks show where he digs next.">
    <boss name="Gruff the Mole" face="mole" health="24">
      <weak to="crates" damage="1"/>
      <act do="place" piece="crate" count="4" where="bottom" after="2"/>
      <act do="place" piece="crate" count="5" where="patch" after="3"/>
    </boss>
    <board>
      _ . . . . . . _
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . 1 . . . . 1 .
      1 1 1 . . 1 1 1
    </board>
  </level>

  <!-- Amber Canyon -->

  <level id="11" name="Standing Stones" world="2" moves="26" colours="5" seekers="yes"
         twoStars="13000" threeStars="22000"
         tip="Walls never break. Gems slide round them.">
    <goal type="gems" colour="red" count="25"/>
    <goal type="gems" colour="blue" count="25"/>
    <board>
      . . . . . . .
      . . . . . . .
      . . # . # . .
      . . . . . . .
      . . . . . . .
      . . . # . . .
      . . . . . . .
    </board>
  </level>

  <level id="12" name="Sturdy Stuff" world="2" moves="21" colours="5" seekers="yes"
         twoStars="17500" threeStars="27000"
         tip="Sturdy crates take two or three hits.">
    <goal type="crates"/>
    <board>
      . . . . . . . .
      . . . . . . . .
      . . . 3 3 . . .
      . . 3 2 2 3 . .
      . . 2 . . 2 . .
      . . . . . . . .
      . 2 . . . . 2 .
      . 2 . . . . 2 .
    </board>
  </level>

  <level id="13" name="Hourglass" world="2" moves="27" colours="5" seekers="yes"
         twoStars="23500" threeStars="32500"
         tip="Everything below has to come through the neck.">
    <goal type="crates"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      # . . . . . . . #
      _ # . . . . . # _
      _ _ # 2 2 2 # _ _
      _ _ . . . . . _ _
      _ . . . . . . . _
      . . 1 1 . 1 1 . .
      2 2 2 2 2 2 2 2 2
    </board>
  </level>

  <level id="14" name="Tin Roof" world="2" moves="23" colours="5" seekers="yes"
         twoStars="17000" threeStars="22500"
         tip="Matching does nothing to armour. Only a blast breaks it: fire that stripe.">
    <goal type="armour"/>
    <board>
      .  .  .  .  .  .  .
      .  .  .  .  .  .  .
      A  A  .  r- .  A  A
      .  .  .  .  .  .  .
      .  .  A  .  A  .  .
      .  .  .  .  .  .  .
    </board>
  </level>

  <level id="15" name="Armadillo" world="2" moves="24" colours="5" seekers="yes"
         twoStars="23500" threeStars="36000"
         tip="Thick armour takes two blasts. A bomb under the shell does most.">
    <goal type="armour"/>
    <goal type="gems" colour="yellow" count="25"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  A2 A2 A2 .  .  .
      .  .  A  .  y* .  A  .  .
      .  .  A  .  .  .  A  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  g| .  .  .  .
      _  .  .  .  .  .  .  .  _
    </board>
  </level>

  <level id="16" name="The Strongroom" world="2" moves="20" colours="5" seekers="yes"
         twoStars="21000" threeStars="28500"
         tip="Blast the door open, and lines can reach the crates.">
    <goal type="crates"/>
    <goal type="armour"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . 1 1 1 1 1 . .
      . . A A A A A . .
      . . A 1 1 1 A . .
      . . A 1 1 1 A . .
    </board>
  </level>

  <level id="17" name="The Great Dam" world="2" moves="24" colours="5" seekers="yes" hard="yes"
         twoStars="25500" threeStars="35500"
         tip="Open one breach, then widen it.">
    <goal type="crates"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      1 1 1 1 1 1 1 1 1
      2 2 2 2 2 2 2 2 2
      # 3 3 # 3 # 3 3 #
      . . . . . . . . .
      . . . . . . . . .
    </board>
  </level>

  <level id="18" name="Oasis" world="2" time="70" colours="4" seekers="yes"
         twoStars="22500" threeStars="38500"
         tip="Against the clock, with only four colours: watch them tumble.">
    <goal type="gems" colour="blue" count="60"/>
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

  <level id="19" name="Twin Mesas" world="2" moves="24" colours="5" seekers="yes"
         twoStars="18500" threeStars="23000"
         tip="Swap a seeker with a stripe or a bomb, and it carries that across.">
    <goal type="armour"/>
    <goal type="crates"/>
    <board>
      .  .  .  .  .  _  _  _  _
      .  .  .  .  .  _  _  _  _
      .  .  .  .  .  _  1  1  1
      .  .  g? b* .  _  1  2  1
      .  .  .  .  .  _  2  2  2
      .  .  .  .  .  _  A  A  A
      .  .  .  .  .  _  _  _  _
      .  .  .  .  .  _  _  _  _
    </board>
  </level>

  <level id="20" name="Rattler's Gulch" world="2" moves="31" colours="5" seekers="yes"
         twoStars="30500" threeStars="45500"
         tip="Only specials hurt Rattler, who coils armour across the board.">
    <boss name="Rattler" face="serpent" health="42">
      <weak to="blasts" damage="2"/>
      <weak to="armour" damage="1"/>
      <act do="place" piece="armour" count="4" where="row" after="3"/>
      <act do="place" piece="armour" count="3" where="column" after="3"/>
    </boss>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      # . . . . . . . #
      # # . . . . . # #
    </board>
  </level>

  <!-- Frozen Lake -->

  <level id="21" name="First Frost" world="3" moves="19" colours="5" seekers="yes"
         twoStars="13500" threeStars="18500"
         tip="Clear a gem to melt the ice beneath it.">
    <goal type="ice"/>
    <board>
      .  .  .  .  .  .  .
      .  .~ .~ g~ .~ .~ .
      .  .~ g~ r~ g~ .~ .
      .~ .~ .~ .~ .~ .~ .~
      .  .~ .~ .~ .~ .~ .
      .  .~ .~ .~ .~ .~ .
    </board>
  </level>

  <level id="22" name="Thick Ice" world="3" moves="15" colours="6" seekers="yes"
         twoStars="11000" threeStars="17000"
         tip="Thick ice has to be melted twice, and a sixth colour makes lines scarcer.">
    <goal type="ice"/>
    <board>
      _   .   .   .   .   .   .   .   _
      .   .   .   .   .~  .   .   .   .
      .   .   .   .~  .~~ .~  .   .   .
      .   .   .~  .~~ .~~ .~~ .~  .   .
      .   .   .~  .~~ .~~ .~~ .~  .   .
      .   .   .   .~  .~~ .~  .   .   .
      .   .   .   .   .~  .   .   .   .
      _   .   .   .   .   .   .   .   _
    </board>
  </level>

  <level id="23" name="Cold Storage" world="3" moves="29" colours="5" seekers="yes"
         twoStars="26500" threeStars="37500"
         tip="There is ice under those crates.">
    <goal type="ice"/>
    <goal type="crates"/>
    <board>
      .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .
      .~  1~  1~  1~  1~  1~  1~  .~
      .~  2~  2~  2~  2~  2~  2~  .~
      .~  2~~ 2~~ 2~~ 2~~ 2~~ 2~~ .~
      _   .~~ .~~ .~~ .~~ .~~ .~~ _
    </board>
  </level>

  <level id="24" name="Snowflake" world="3" moves="19" colours="6" seekers="yes" hard="yes"
         twoStars="15500" threeStars="23000"
         tip="Stripes and seekers reach the tips that lines cannot.">
    <goal type="ice"/>
    <board>
      _   .   .   .   .~~ .   .   .   _
      .   .~~ .   .   .~  .   .   .~~ .
      .   .   .~  .   .~  .   .~  .   .
      .   .   .   .~~ .~~ .~~ .   .   .
      .~~ .~  .~  .~~ .~~ .~~ .~  .~  .~~
      .   .   .   .~~ .~~ .~~ .   .   .
      .   .   .~  .   .~  .   .~  .   .
      .   .~~ .   .   .~  .   .   .~~ .
      _   .   .   .   .~~ .   .   .   _
    </board>
  </level>

  <level id="25" name="Presents" world="3" moves="12" colours="4" seekers="yes"
         twoStars="13500" threeStars="19000"
         tip="A colour crate opens only for a line of its own colour beside it.">
    <goal type="colour crates" count="4"/>
    <goal type="gems" colour="yellow" count="20"/>
    <board>
      .  .  .  .  .  .  .
      .  .  .  .  .  .  .
      .  .  r  .  b  .  .
      r  r  g  .  y  b  b
      r= r= g= .  y= b= b=
      .  .  .  .  .  .  .
    </board>
  </level>

  <level id="26" name="Bunting" world="3" moves="28" colours="5" seekers="yes"
         twoStars="24500" threeStars="33500"
         tip="Blasts do nothing to colour crates. Open them before they sink.">
    <goal type="colour crates" count="8"/>
    <board>
      .  .  .  .  .  .  .  .  .
      r= .  g= .  b= .  y= .  r=
      .  y= .  r= .  g= .  b= .
      .  .  b= .  y= .  g= .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="27" name="Ice Fishing" world="3" moves="18" colours="5" seekers="yes"
         twoStars="19500" threeStars="31500"
         tip="The catch is frozen in. Blue lines land it, and any line melts the ice.">
    <goal type="ice"/>
    <goal type="colour crates" count="3"/>
    <board>
      .   .   .   .   .   .   .   .   .
      .   .   .~~ .   .   .   .~~ .   .
      .   .~~ b=~ .~~ .   .~~ b=~ .~~ .
      .   .   .~~ .   .   .   .~~ .   .
      .   .   .   .~  .~~ .~  .   .   .
      .   .   .~~ b=~ b=~ b=~ .~~ .   .
      .   .   .   .~  .~~ .~  .   .   .
      .   .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="28" name="Speed Skating" world="3" time="50" colours="5" seekers="yes"
         twoStars="11500" threeStars="21500"
         tip="Once round the rink, against the clock.">
    <goal type="ice"/>
    <board>
      _   .   .   .   .   .   .   .   _
      .   .   .~~ .~~ .~~ .~~ .~~ .   .
      .   .~~ .   .   .   .   .   .~~ .
      .   .~~ .   .   _   .   .   .~~ .
      .   .~~ .   .   _   .   .   .~~ .
      .   .~~ .   .   .   .   .   .~~ .
      .   .   .~~ .~~ .~~ .~~ .~~ .   .
      _   .   .   .   .   .   .   .   _
    </board>
  </level>

  <level id="29" name="Drifting Floes" world="3" moves="18" colours="5" seekers="yes"
         twoStars="15000" threeStars="20500"
         tip="The floes are too small for lines. Send stripes and seekers across.">
    <goal type="ice"/>
    <board>
      _  _  .  .  .  .  .  _  _
      _  _  .  .  .  .  .  _  _
      _  .  .  .  .  .  .  .  _
      _  _  .  .  .  .  .  _  _
      .~ _  .  .~ .~ .~ .  _  .~
      .~ _  .  .~ .~ .~ .  _  .~
      .~ _  .  .  .  .  .  _  .~
      _  _  .  .  .  .  .  _  _
    </board>
  </level>

  <level id="30" name="The Glacier" world="3" moves="15" colours="5" seekers="yes"
         twoStars="17000" threeStars="28000"
         tip="Melting ice hurts Tusker. He freezes whole rows, and thickly when angry.">
    <boss name="Old Tusker" face="walrus" health="105">
      <weak to="ice" damage="1"/>
      <act do="place" piece="ice" count="9" where="row" after="2"/>
      <act do="place" piece="ice" layers="2" count="8" where="edge" after="3" below="40"/>
      <act do="place" piece="colour crate" count="3" where="middle" after="2" below="40"/>
    </boss>
    <board>
      _   _   .   .   .~  .   .   _   _
      _   .   .   .~  .~  .~  .   .   _
      .   .   .~  .~  .~~ .~  .~  .   .
      .   .~  .~  .~~ .~~ .~~ .~  .~  .
      .~  .~  .~~ .~~ .~~ .~~ .~~ .~  .~
      .~  #   .~~ .~~ .~~ .~~ .~~ #   .~
      .~~ .~~ .~~ .~~ .~~ .~~ .~~ .~~ .~~
      _   .~~ .~~ .~~ .~~ .~~ .~~ .~~ _
    </board>
  </level>

  <!-- Sunken Temple -->

  <level id="31" name="The First Find" world="4" moves="16" colours="5" seekers="yes"
         twoStars="10500" threeStars="15000"
         tip="Clear the gems under a relic to bring it to the bottom.">
    <goal type="relics"/>
    <goal type="gems" colour="red" count="15"/>
    <board>
      . . . . . . .
      . . . . . . .
      . . $ . $ . .
      . . r . . . .
      . . r . . . .
      . r b . . . .
    </board>
  </level>

  <level id="32" name="Colonnade" world="4" moves="17" colours="5" seekers="yes"
         twoStars="20000" threeStars="26000"
         tip="A column stripe under a relic takes it all the way down.">
    <goal type="relics"/>
    <board>
      .  .  $  .  $  .  $  .  .
      .  .  .  $  .  $  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  b| .  .  .  .
      .  #  .  .  .  .  .  #  .
      .  #  .  .  .  .  .  #  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="33" name="Ziggurat" world="4" moves="29" colours="6" seekers="yes"
         twoStars="16000" threeStars="20000"
         tip="Every step of the stair is a way out.">
    <goal type="relics"/>
    <goal type="gems" colour="orange" count="18"/>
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

  <level id="34" name="Silted Up" world="4" moves="17" colours="5" seekers="yes" hard="yes"
         twoStars="21500" threeStars="30500"
         tip="The relics cannot leave until the crates beneath them are gone.">
    <goal type="relics"/>
    <goal type="crates"/>
    <goal type="gems" colour="blue" count="40"/>
    <goal type="gems" colour="red" count="40"/>
    <board>
      _ . $ . $ . $ . _
      . . . $ . $ . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . 1 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 1 .
    </board>
  </level>

  <level id="35" name="Rusty Links" world="4" moves="18" colours="5" seekers="yes"
         twoStars="10500" threeStars="16000"
         tip="A chained gem cannot move. Match it where it is to set it free.">
    <goal type="chains"/>
    <goal type="gems" colour="yellow" count="18"/>
    <board>
      .  .  .  .  .  .  .
      .  .  .  .  y  .  .
      .  .  y+ y+ g  .  .
      .  .+ .  .  .  .+ .
      .  .  .+ .+ .+ .  .
      .  .  .  .  .  .  .
    </board>
  </level>

  <level id="36" name="Portcullis" world="4" moves="24" colours="5" seekers="yes"
         twoStars="21500" threeStars="33000"
         tip="Gems fall past chains, so there is play on both sides.">
    <goal type="chains"/>
    <board>
      _  .  .  .  .  .  .  .  _
      .  .  .+ .  .+ .  .+ .  .
      .  .  .+ .  .+ .  .+ .  .
      .+ .+ .+ .+ .+ .+ .+ .+ .+
      .  .  .+ .  .+ .  .+ .  .
      .  .  .+ .  .+ .  .+ .  .
      .+ .+ .+ .+ .+ .+ .+ .+ .+
      .  .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="37" name="The Armoury" world="4" moves="25" colours="6" seekers="yes"
         twoStars="20500" threeStars="28000"
         tip="Free the chained specials: each is aimed at the armour.">
    <goal type="armour"/>
    <goal type="blasts" count="12"/>
    <board>
      .   .   .   .   .   .   .   .   .
      A   r-+ .   .   .   .   .   g-+ A
      .   .   .   .   .   .   .   .   .
      .   .   .   b*+ A2  y*+ .   .   .
      .   .   .   .   A2  .   .   .   .
      .   .   .   .   .   .   .   .   .
      .   g|+ .   .   .   .   .   r|+ .
      .   A2  .   .   .   .   .   A2  .
    </board>
  </level>

  <level id="38" name="Frozen Crypt" world="4" moves="22" colours="6" seekers="yes" hard="yes"
         twoStars="11500" threeStars="17500"
         tip="Break the chain first; then the ice under it can melt.">
    <goal type="ice"/>
    <goal type="chains"/>
    <board>
      .    .    .    .    .    .    .    .
      .    .+~~ .~   .    .    .~   .+~~ .
      .    .~   .+~~ .~   .~   .+~~ .~   .
      .    .    .~   #    #    .~   .    .
      .    .    .~   .    .    .~   .    .
      .    .~   .+~~ .~   .~   .+~~ .~   .
      .    .+~~ .~   .    .    .~   .+~~ .
      .    .    .    .    .    .    .    .
    </board>
  </level>

  <level id="39" name="Pearl Diver" world="4" time="60" colours="5" seekers="yes"
         twoStars="18500" threeStars="31000"
         tip="Prise open the shells before your breath runs out.">
    <goal type="chains"/>
    <goal type="gems" colour="purple" count="45"/>
    <board>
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

  <level id="40" name="The Inner Sanctum" world="4" moves="27" colours="5" seekers="yes"
         twoStars="33000" threeStars="46500"
         tip="Inkwell cannot be hurt while any of her chains holds.">
    <boss name="Inkwell" face="kraken" health="300" guard="chain">
      <weak to="gems" damage="1"/>
      <weak to="relics" damage="10"/>
      <act do="place" piece="relic" count="1" where="middle" after="2"/>
      <act do="place" piece="chain" count="2" where="middle" after="5"/>
    </boss>
    <board>
      _  .  .  .  $  .  .  .  _
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .+ .  .+ .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      #  .  .  .  .  .  .  .  #
      #  #  .  .  .  .  .  #  #
    </board>
  </level>

  <!-- Tangled Forest -->

  <level id="41" name="Green Shoots" world="5" moves="17" colours="5" seekers="yes"
         twoStars="14000" threeStars="17000"
         tip="Match beside moss to clear it. It spreads after any move that clears none.">
    <goal type="moss"/>
    <board>
      . . . . . . .
      . . . . b . .
      . . b b r . .
      . . M M M . .
      . M M M M M .
      . . M M M . .
      . . . . . . .
    </board>
  </level>

  <level id="42" name="Undergrowth" world="5" moves="23" colours="5" seekers="yes"
         twoStars="23500" threeStars="32000"
         tip="Clear a little every move, and it never grows back.">
    <goal type="moss"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . M . . . M . .
      . M M M . M M M .
      M M M M M M M M M
      M M M M M M M M M
    </board>
  </level>

  <level id="43" name="Fairy Ring" world="5" moves="15" colours="6" seekers="yes"
         twoStars="12500" threeStars="19000"
         tip="Something glitters inside the ring.">
    <goal type="moss"/>
    <goal type="ice"/>
    <board>
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   M~  M~  M~  .   .   .
      .   .   M~  .~~ .~~ .~~ M~  .   .
      .   .   M~  .~~ @~~ .~~ M~  .   .
      .   .   M~  .~~ .~~ .~~ M~  .   .
      .   .   .   M~  M~  M~  .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="44" name="Fallen Timber" world="5" moves="17" colours="5" seekers="yes" hard="yes"
         twoStars="23000" threeStars="34500"
         tip="Crates slip past the moss as the gems under them go.">
    <goal type="crates"/>
    <goal type="moss"/>
    <goal type="gems" colour="green" count="45"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      2 3 3 2 M M . . .
      . . . . . . . . .
      . . . M M 2 3 3 2
      . . . . . . . . .
      . M 2 3 3 2 M . .
      . . . . . . . . .
      _ . . . . . . . _
    </board>
  </level>

  <level id="45" name="Cabbage Whites" world="5" moves="12" colours="4" seekers="yes"
         twoStars="19000" threeStars="25500"
         tip="A butterfly rises after every move. Match it before it flies off the top.">
    <goal type="butterflies"/>
    <goal type="gems" colour="green" count="25"/>
    <board>
      .  .  .  .  .  .
      .  .  .  .  .  .
      .  .  .  .  .  .
      .  .  .  .  .  .
      .  .  r  .  .  .
      rx r  g  .  .  .
      .  .  .  .  bx .
      .  yx .  .  .  .
    </board>
  </level>

  <level id="46" name="The Glade" world="5" moves="18" colours="5" seekers="yes"
         twoStars="33000" threeStars="53500"
         tip="Clearing gems under a butterfly drops it, and wins you time.">
    <goal type="butterflies" count="8"/>
    <goal type="gems" colour="yellow" count="55"/>
    <board>
      _  _  .  .  .  .  .  _  _
      _  .  .  .  .  .  .  .  _
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  rx .  gx .  .  .
      .  bx .  .  yx .  .  px .
      _  .  gx .  rx .  bx .  _
      _  _  .  px .  yx .  _  _
    </board>
  </level>

  <level id="47" name="Cocoons" world="5" moves="12" colours="5" seekers="yes"
         twoStars="22000" threeStars="39000"
         tip="A chained butterfly waits. Free each when you are ready to catch it.">
    <goal type="butterflies" count="7"/>
    <goal type="chains"/>
    <board>
      .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .
      .   .   rx+ .   .   bx+ .   .
      .   .   .   .   .   .   .   .
      .   gx+ .   yx+ px+ .   rx+ .
      bx+ .   .   .   .   .   .   yx+
    </board>
  </level>

  <level id="48" name="Creepers" world="5" moves="19" colours="6" seekers="yes" hard="yes"
         twoStars="13500" threeStars="20000"
         tip="Moss cannot grow over a chained gem, or over a special.">
    <goal type="chains"/>
    <goal type="moss"/>
    <board>
      .  M  .  .  M  .  .  M  .
      .  M  .  .  M  .  .  M  .
      .  .+ .  .  M  .  .  .+ .
      .  .+ .  .  .+ .  .  .+ .
      .  .+ .  .  .+ .  .  .+ .
      .  .  .+ .  .+ .  .+ .  .
      .  .  .+ .  .  .  .+ .  .
      .  .  .+ .  .  .  .+ .  .
      .  .  M  .  .  .  M  .  .
    </board>
  </level>

  <level id="49" name="Fireflies" world="5" moves="20" colours="4" seekers="yes"
         twoStars="27000" threeStars="36500"
         tip="Four colours and a clear night: just make the sparks fly.">
    <goal type="score" count="14000"/>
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

  <level id="50" name="The Toad's Pond" world="5" moves="19" colours="5" seekers="yes"
         twoStars="27000" threeStars="45500"
         tip="Catch his butterflies to hurt Bufo. He heals on any moss that you leave.">
    <boss name="King Bufo" face="toad" health="100">
      <weak to="butterflies" damage="5"/>
      <weak to="gems" colour="green" damage="1"/>
      <act do="place" piece="moss" count="3" where="patch" after="2"/>
      <act do="place" piece="butterfly" count="3" where="bottom" after="1"/>
      <act do="heal" piece="moss" count="2" after="2"/>
    </boss>
    <board>
      _  .  .  .  .  .  .  .  _
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      M  .  .  .  .  .  .  .  M
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      _  .  .  gx .  yx .  .  _
    </board>
  </level>

  <!-- Starlit Peak -->

  <level id="51" name="Base Camp" world="6" moves="21" colours="5" seekers="yes"
         twoStars="19000" threeStars="27000"
         tip="Pitch the tent: crates for pegs, and ice for a groundsheet.">
    <goal type="crates"/>
    <goal type="ice"/>
    <board>
      _   _   _   .   .   .   _   _   _
      _   _   .   .   .   .   .   _   _
      _   .   .   .   .   .   .   .   _
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   .~  .~  .~  .~  .~  .   .
      2   .~  .~~ .~~ .~~ .~~ .~~ .~  2
      2   2   .~  .~  .~  .~  .~  2   2
    </board>
  </level>

  <level id="52" name="Thin Air" world="6" moves="19" colours="7" seekers="yes"
         twoStars="12500" threeStars="20500"
         tip="Seven colours. Blocks of four are the cheapest way to a special.">
    <goal type="specials" count="6"/>
    <goal type="gems" colour="white" count="20"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  r* .  .  .  w* .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  @  .  .  .  .
      .  .  .  .  .  .  .  .  .
      _  _  .  .  .  .  .  _  _
    </board>
  </level>

  <level id="53" name="Crescent" world="6" moves="25" colours="5" seekers="yes"
         twoStars="20500" threeStars="29000"
         tip="The horns of the moon are the hard part.">
    <goal type="ice"/>
    <board>
      _   _   .   .   .~  .~  .~~ .~~ _
      _   .   .   .~  .~  .~  .~  .~~ .~~
      .   .   .~  .~~ .~  .   _   _   _
      .   .   .~~ .~~ .   _   _   _   _
      .   .   .~~ .~~ .   _   _   _   _
      .   .   .~~ .~~ .   _   _   _   _
      .   .   .~  .~~ .~  .   _   _   _
      _   .   .   .~  .~  .~  .~  .~~ .~~
      _   _   .   .   .~  .~  .~~ .~~ _
    </board>
  </level>

  <level id="54" name="Wormhole" world="6" moves="13" colours="4" seekers="yes"
         twoStars="12000" threeStars="16500"
         tip="What falls into a portal comes out of the one with the same number.">
    <goal type="relics"/>
    <goal type="gems" colour="yellow" count="20"/>
    <board>
      .   .   .   .   _   .e1 .e2 .e3 .e4
      .   .   .   .   _   .   .   .   .
      .   .   .   .   _   .   .   .   .
      .   $   $   .   _   .   .   .   .
      .i1 .i2 .i3 .i4 _   .   .   .   .
    </board>
  </level>

  <level id="55" name="Downstream" world="6" moves="15" colours="5" seekers="yes"
         twoStars="10500" threeStars="18000"
         tip="Match on the right, and the gems on the left move too.">
    <goal type="ice"/>
    <board>
      .~   .~   .~   .~   _    .e1  .e2  .e3  .e4
      .~   .~~  .~~  .~   _    .    .    .    .
      .~   .~~  .~~  .~   _    .    .    .    .
      .~   .~~  .~~  .~   _    .    .    .    .
      .~i1 .~i2 .~i3 .~i4 _    .    .    .    .
      _    _    _    _    _    .    .~   .~   .
      _    _    _    _    _    .    .~   .~   .
      _    _    _    _    _    .    .    .    .
    </board>
  </level>

  <level id="56" name="Shooting Stars" world="6" moves="21" colours="5" seekers="yes"
         twoStars="24000" threeStars="29500"
         tip="The portals cross over: what leaves on the left lands on the right.">
    <goal type="relics"/>
    <goal type="gems" colour="yellow" count="40"/>
    <board>
      .   $   .   .   $   .   .   $   .
      .   .   .   .   .   .   .   .   .
      .   .   .   $   .   $   .   .   .
      .i1 .i2 .i3 .   .   .   .i4 .i5 .i6
      _   _   _   .   .   .   _   _   _
      .e4 .e5 .e6 .   .   .   .e1 .e2 .e3
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="57" name="Avalanche" world="6" moves="20" colours="5" seekers="yes" hard="yes"
         twoStars="14000" threeStars="21500"
         tip="The crates on the ledge come down through the portals as you dig.">
    <goal type="crates"/>
    <goal type="gems" colour="blue" count="25"/>
    <board>
      .   .   .e1 .e2 .e3 _   1   1   1
      .   .   .   .   .   _   1   1   1
      .   .   .   .   .   _   1   1   1
      .   .   .   .   .   _   2   2   2
      .   .   .   .   .   _   2   2   2
      .   .   .   .   .   _   2   2   2
      .   .   .   .   .   _   2i1 2i2 2i3
      .   .   .   .   .   _   _   _   _
      1   1   1   1   1   _   _   _   _
    </board>
  </level>

  <level id="58" name="Meteor Shower" world="6" time="70" colours="5" seekers="yes"
         twoStars="25500" threeStars="41500"
         tip="Set off everything you can before the night is over.">
    <goal type="blasts" count="25"/>
    <board>
      .   .   .   .   .   .   .   .   .
      .   r*+ .   .   .   .   .   b*+ .
      .   .   .   .   y*+ .   .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   g*+ .   .   .   p*+ .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   .   #   .   .   .   .
      .   .   .   #   #   #   .   .   .
    </board>
  </level>

  <level id="59" name="Updraught" world="6" moves="12" colours="5" seekers="yes"
         twoStars="14000" threeStars="22000"
         tip="Butterflies fly up through portals, so these have a long way to go.">
    <goal type="butterflies" count="7"/>
    <goal type="ice"/>
    <board>
      .~  .~  .~  .~  _   .e1 .e2 .e3 .e4
      .~  .~~ .~~ .~  _   .   .   .   .
      .~  .~~ .~~ .~  _   .   .   .   .
      .~  .~~ .~~ .~  _   .   .   .   .
      .~  .~~ .~~ .~  _   rx  .   bx  .
      .~  .~  .~  .~  _   .   gx  .   yx
      .   .   .   .   _   px  .   rx  .
      .i1 .i2 .i3 .i4 _   .   bx  .   gx
    </board>
  </level>

  <level id="60" name="The Summit" world="6" moves="25" colours="5" seekers="yes" hard="yes"
         twoStars="24000" threeStars="42500"
         tip="Making specials hurts Hoot most. Fire them soon, or she steals them.">
    <boss name="Madam Hoot" face="owl" health="300">
      <weak to="specials" damage="10"/>
      <weak to="gems" colour="purple" damage="1"/>
      <act do="steal" count="4" after="3"/>
      <act do="shuffle" after="2"/>
    </boss>
    <board>
      _ _ _ . . . _ _ _
      _ _ . . . . . _ _
      _ . . . . . . . _
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . # . . . . . # .
      . . . . . . . . .
    </board>
  </level>

  <!-- Clockwork Mill -->

  <level id="61" name="Millpond" world="7" moves="20" colours="5" seekers="yes"
         twoStars="18500" threeStars="27000"
         tip="The wheel stands in the way, and the pond has frozen round it.">
    <goal type="gems" colour="blue" count="32"/>
    <goal type="ice"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .~ .~ .~ .  .  .
      .  .  .~ .  #  .  .~ .  .
      .  .  .~ #  _  #  .~ .  .
      .  .  .~ .  .  .  .~ .  .
      .  .  .  .~ .~ .~ .  .  .
      _  .  .  .  .  .  .  .  _
    </board>
  </level>

  <level id="62" name="Flour Sacks" world="7" moves="21" colours="5" seekers="yes"
         twoStars="23500" threeStars="33500"
         tip="Each shelf is stacked with one colour. Run a line along the top of it.">
    <goal type="colour crates" count="5"/>
    <goal type="crates"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      r= r= r= .  .  .  b= b= b=
      .  .  .  .  .  .  .  .  .
      .  .  .  g= g= g= .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      1  2  1  .  .  .  1  2  1
    </board>
  </level>

  <level id="63" name="Cogs" world="7" moves="21" colours="6" seekers="yes"
         twoStars="16500" threeStars="23000"
         tip="The teeth of each cog lie within one bomb of its hub.">
    <goal type="armour"/>
    <goal type="specials" count="6"/>
    <board>
      .   .   .   .   .   .   .   .   .
      .   .   A   .   .   .   .   .   .
      .   A   r*  A   .   .   .   .   .
      .   .   A   .   .   .   A   .   .
      .   .   .   .   .   A   b*+ A   .
      .   .   .   A   .   .   A   .   .
      .   .   A   g*+ A   .   .   .   .
      .   .   .   A   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="64" name="The Belt" world="7" moves="14" colours="5" seekers="yes"
         twoStars="8000" threeStars="12000"
         tip="A conveyor moves all that is on it one cell along after every move.">
    <goal type="crates"/>
    <board>
      .  .  .  .  .  _  _  _  _
      .  .  .  .  .  _  _  _  _
      .  .  .  r  .  _  _  _  _
      .  r  r  g  .  _  _  _  _
      .{ 1{ 1{ 1{ .{ 2{ 2{ 2{ 2{
      .  .  .  .  .  _  _  _  _
    </board>
  </level>

  <level id="65" name="Carousel" world="7" moves="26" colours="5" seekers="yes"
         twoStars="39000" threeStars="50500"
         tip="The crates ride round. Wait for each to come by its colour.">
    <goal type="colour crates"/>
    <board>
      .   .   .   .   .   .   .   .
      .   .}  r=} .}  .}  g=} .v  .
      .   b=^ .   .   .   .   y=v .
      .   .^  .   .   .   .   .v  .
      .   .^  .   .   .   .   .v  .
      .   y=^ .   .   .   .   r=v .
      .   .^  g={ .{  .{  b={ .{  .
      .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="66" name="Loading Bay" world="7" moves="23" colours="6" seekers="yes"
         twoStars="24000" threeStars="29500"
         tip="The belts carry relics towards the middle, where they drop best.">
    <goal type="relics"/>
    <goal type="gems" colour="green" count="22"/>
    <board>
      .  $  .  .  .  .  .  $  .
      $  .  .  .  .  .  .  .  $
      .  .  $  .  .  .  $  .  .
      .  .  .  .  .  .  .  .  .
      .} .} .} .} .  .{ .{ .{ .{
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="67" name="Cross-threads" world="7" moves="13" colours="6" seekers="yes" hard="yes"
         twoStars="25000" threeStars="34000"
         tip="Rows run both ways, so a line that you set up is gone next move.">
    <goal type="ice"/>
    <board>
      .    .    .    .    .    .    .    .    .
      .~   .~   .~   .~   .~   .~   .~   .~   .~
      .~~} .~~} .~~} .~~} .~~} .~~} .~~} .~~} .~~}
      .~   .~   .~   .~   .~   .~   .~   .~   .~
      .~~{ .~~{ .~~{ .~~{ .~~{ .~~{ .~~{ .~~{ .~~{
      .~   .~   .~   .~   .~   .~   .~   .~   .~
      .~~} .~~} .~~} .~~} .~~} .~~} .~~} .~~} .~~}
      .~   .~   .~~  .~   .~~  .~   .~~  .~   .~
    </board>
  </level>

  <level id="68" name="Delivery Day" world="7" moves="16" colours="5" seekers="yes"
         twoStars="25500" threeStars="37000"
         tip="The belt brings specials past the targets. Fire each as it lines up.">
    <goal type="armour"/>
    <goal type="blasts" count="14"/>
    <board>
      r|} .}  b|} .}  g|} .}  y|} .}  p|v
      .   .   .   .   .   .   .   .   .v
      .   .   .   .   .   .   .   .   .v
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   A   .   A   .   A   .   .
      .   .   A   .   A   .   A   .   .
      .   .   A   .   A   .   A   .   .
    </board>
  </level>

  <level id="69" name="Paternoster" world="7" moves="14" colours="5" seekers="yes"
         twoStars="28000" threeStars="38500"
         tip="One lift goes up and one goes down. Keep the relics off the wrong one.">
    <goal type="relics"/>
    <goal type="crates"/>
    <goal type="gems" colour="yellow" count="40"/>
    <board>
      .  .  $  .  $  .  $  .  .
      .  .^ .  $  .  $  .  .v .
      .  .^ $  .  .  .  $  .v .
      .  .^ .  .  .  .  .  .v .
      .  .^ .  .  .  .  .  .v .
      .  .^ .  .  .  .  .  .v .
      .  .^ .  1  1  1  .  .v .
      1  1  1  1  1  1  1  1  1
    </board>
  </level>

  <level id="70" name="The Great Clock" world="7" moves="23" colours="5" seekers="yes"
         twoStars="60000" threeStars="82000"
         tip="Yellow gems jam Tock's works. He slides rows, and winds your moves away.">
    <boss name="Tock" face="automaton" health="100">
      <weak to="gems" colour="yellow" damage="1"/>
      <act do="slide" count="2" after="2"/>
      <act do="drain" count="1" after="2"/>
      <act do="place" piece="crate" count="4" where="top" after="2"/>
    </boss>
    <board>
      _  _  .  .  .  .  .  _  _
      _  .  .  .  .  .  .  .  _
      .  .  .} .} .} .} .v .  .
      .  .  .^ .  .  .  .v .  .
      .  .  .^ .  #  .  .v .  .
      .  .  .^ .  .  .  .v .  .
      .  .  .^ .{ .{ .{ .{ .  .
      _  .  .  .  .  .  .  .  _
      _  _  .  .  .  .  .  _  _
    </board>
  </level>

  <!-- Silk Bazaar -->

  <level id="71" name="Spice Stall" world="8" moves="22" colours="6" seekers="yes"
         twoStars="18500" threeStars="28000"
         tip="Three jars to fill. A rainbow is buried under each heap.">
    <goal type="gems" colour="red" count="25"/>
    <goal type="gems" colour="yellow" count="25"/>
    <goal type="gems" colour="orange" count="25"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . 1 . . 1 . . 1 .
      1 @ 1 1 @ 1 1 @ 1
    </board>
  </level>

  <level id="72" name="Alleyways" world="8" moves="22" colours="5" seekers="yes"
         twoStars="18000" threeStars="26000"
         tip="Only a blast gets down the narrow alley in the middle.">
    <goal type="crates"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . # 1 # . . .
      1 1 1 # 1 # 1 1 1
      1 1 1 # 1 # 1 1 1
    </board>
  </level>

  <level id="73" name="The Birdcage" world="8" moves="19" colours="5" seekers="yes"
         twoStars="28500" threeStars="41000"
         tip="The bars are no help: butterflies slip past them, and your lines do not.">
    <goal type="butterflies" count="6"/>
    <goal type="armour"/>
    <board>
      _   _   .   .   .   .   .   _   _
      _   .   .   .   .   .   .   .   _
      .   .   .   .   .   .   .   .   .
      .   A   .   A   .   A   .   A   .
      .   .   .   .   .   .   .   .   .
      .   A   .   A   .   A   .   A   .
      .   .   .   .   .   .   .   .   .
      .   .   rx+ .   gx+ .   bx+ .   .
      .   yx+ .   px+ .   rx+ .   gx+ .
      .   .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="74" name="Welcome Mat" world="8" moves="14" colours="4" seekers="yes"
         twoStars="12500" threeStars="17500"
         tip="A line that touches carpet spreads it. Cover the whole board.">
    <goal type="carpet"/>
    <board>
      .  .  .  .  .  .
      .  .  .  b  .  .
      .: b: b  r  .  .
      .: .: .  .  .  .
      .: .: .  .  .  .
    </board>
  </level>

  <level id="75" name="Hall Runner" world="8" moves="17" colours="5" seekers="yes"
         twoStars="17500" threeStars="26000"
         tip="A stripe that is fired on carpet unrolls it from wall to wall.">
    <goal type="carpet"/>
    <board>
      .   .   .   .:  .   .   .
      .   .   .   .:  .   .   .
      .   .   .   r-: .   .   .
      .   .   .   .:  .   .   .
      .   .   .   g-: .   .   .
      .   .   .   .:  .   .   .
      .   .   .   b-: .   .   .
      .   .   .   .:  .   .   .
    </board>
  </level>

  <level id="76" name="Moving House" world="8" moves="24" colours="5" seekers="yes"
         twoStars="21500" threeStars="32000"
         tip="No carpet goes under a crate. Shift the furniture first.">
    <goal type="carpet"/>
    <goal type="crates"/>
    <board>
      .: .: .: .  .  .  .  .
      .: .: .: .  .  .  .  .
      .: .: .: .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  2  2  .  .  .  1  1
      .  2  2  .  .  1  2  2
    </board>
  </level>

  <level id="77" name="Flying Carpet" world="8" moves="21" colours="5" seekers="yes" hard="yes"
         twoStars="13500" threeStars="19000"
         tip="A seeker that starts on carpet takes it over the gap.">
    <goal type="carpet"/>
    <board>
      .  .  .  .  _  .  .  .  .
      .  .  .  .  _  .  .  .  .
      .: .: .: .: _  .  .  .  .
      .: .: .: .: _  .  .  .  .
      .: .: .: .: _  .  .  .  .
      .  .  .  .  _  .  .  .  .
      .  .  .  .  _  .  .  .  .
    </board>
  </level>

  <level id="78" name="Haggling" world="8" time="40" colours="5" seekers="yes"
         twoStars="12500" threeStars="22500"
         tip="Be quick: any fifty-five cells will do.">
    <goal type="carpet" count="55"/>
    <board>
      _  .  .  .  .  .  .  .  _
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .: .  .  .  .
      .  .  .  .: .: .: .  .  .
      .  .  .  .  .: .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      _  .  .  .  .  .  .  .  _
    </board>
  </level>

  <level id="79" name="The Loom" world="8" moves="15" colours="6" seekers="yes"
         twoStars="16000" threeStars="24500"
         tip="The shuttles bring new gems to the edge of the carpet with every move.">
    <goal type="carpet"/>
    <board>
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .} .} .} .} .} .} .} .}
      .  .  .  .  .  .  .  .
      .{ .{ .{ .{ .{ .{ .{ .{
      .: .: .: .: .: .: .: .:
      .: .: .: .: .: .: .: .:
    </board>
  </level>

  <level id="80" name="The Lamp" world="8" moves="20" colours="5" seekers="yes" hard="yes"
         twoStars="19500" threeStars="30000"
         tip="Each cell that you carpet hurts Zumurrud, who keeps rolling it up again.">
    <boss name="Zumurrud" face="genie" health="70">
      <weak to="carpet" damage="1"/>
      <act do="remove" piece="carpet" count="7" where="row" after="3"/>
      <act do="place" piece="colour crate" count="2" where="edge" after="2"/>
      <act do="remove" piece="carpet" count="7" where="patch" after="3"/>
    </boss>
    <board>
      _  _  _  .  .  .  _  _  _
      .  _  .  .  .  .  .  _  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      _  .  .  .: .: .: .  .  _
      _  .  .: .: .: .: .: .  _
      _  .: .: .: .: .: .: .: _
    </board>
  </level>

  <!-- Ember Forge -->

  <level id="81" name="Cinders" world="9" moves="19" colours="5" seekers="yes"
         twoStars="18000" threeStars="27000"
         tip="Stones are only in the way. The crates under them are what counts.">
    <goal type="crates"/>
    <goal type="gems" colour="red" count="25"/>
    <board>
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . S S S S . .
      . S S 1 1 S S .
      _ S 1 1 1 1 S _
    </board>
  </level>

  <level id="82" name="The Anvil" world="9" moves="28" colours="5" seekers="yes"
         twoStars="29500" threeStars="39500"
         tip="The anvil is solid all through. Save specials, and fire them in pairs.">
    <goal type="armour"/>
    <goal type="specials" count="12"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  A  A  A2 A2 A2 A  .  .
      .  .  .  A  A  A  .  .  .
      .  .  A  A  A  A  A  .  .
    </board>
  </level>

  <level id="83" name="Quenching" world="9" moves="31" colours="5" seekers="yes"
         twoStars="21000" threeStars="27500"
         tip="The ingots go through the furnace and then down into the ice.">
    <goal type="ice"/>
    <goal type="relics" count="4"/>
    <board>
      $   .   $   $   _   .e1 .e2 .e3 .e4
      .   $   .   .   _   .   .   .   .
      $   .   $   .   _   .~  .~  .~  .~
      .   .   .   .   _   .~~ .~~ .~~ .~~
      .i1 .i2 .i3 .i4 _   .~~ .~~ .~~ .~~
      _   _   _   _   _   .~  .~  .~  .~
    </board>
  </level>

  <level id="84" name="Short Fuse" world="9" moves="14" colours="5" seekers="yes"
         twoStars="9500" threeStars="14500"
         tip="A fuse counts down with every move. Match it before it reaches zero.">
    <goal type="fuses"/>
    <goal type="gems" colour="purple" count="15"/>
    <board>
      .    .    .    .    .    .
      .    .    .    r    .    .
      .    r    r!3  g    .    .
      .    .    .    .    .    .
      .    .    .    .    y!10 .
      .    b!12 .    .    .    .
      .    .    .    .    .    .
    </board>
  </level>

  <level id="85" name="Powder Trail" world="9" moves="14" colours="6" seekers="yes"
         twoStars="12000" threeStars="16000"
         tip="Take them in order: the shortest fuse first.">
    <goal type="fuses"/>
    <board>
      .    .    .    .    .    .    .    .
      .    r!12 .    .    .    .    .    .
      .    .    g!13 .    .    .    .    .
      .    .    .    b!14 .    .    .    .
      .    .    .    .    y!15 .    .    .
      .    .    .    .    .    p!16 .    .
      .    .    .    .    .    .    o!18 .
      .    .    .    g!20 b!20 .    .    .
    </board>
  </level>

  <level id="86" name="Blasting Caps" world="9" moves="14" colours="5" seekers="yes"
         twoStars="17500" threeStars="22000"
         tip="The fuses are buried. Dig straight for them, or send a seeker.">
    <goal type="fuses"/>
    <goal type="crates"/>
    <board>
      .    .    .    .    .    .    .    .    .
      .    .    .    .    .    .    .    .    .
      .    .    .    .    .    .    .    .    .
      .    .    .    .    .    .    .    .    .
      .    .    .    .    .    .    .    .    .
      .    1    1    .    1    .    1    1    .
      1    r!18 1    1    g!15 1    1    b!18 1
      1    1    y!22 1    1    1    p!22 1    1
    </board>
  </level>

  <level id="87" name="Hot Potato" world="9" moves="15" colours="6" seekers="yes" hard="yes"
         twoStars="22500" threeStars="31000"
         tip="The fuses ride the belt. Set a line up where one is going to be.">
    <goal type="fuses"/>
    <goal type="ice"/>
    <board>
      .~    .~    .~    .~    .~    .~    .~    .~    .~
      .~    .}    r!9}  .}    .}    .}    g!11} .v    .~
      .~    .^    .~~   .~~   .~~   .~~   .~~   .v    .~
      .~    b!13^ .~~   .~    .~    .~    .~~   y!15v .~
      .~    .^    .~~   .~    .~    .~    .~~   .v    .~
      .~    .^    .~~   .~~   .~~   .~~   .~~   .v    .~
      .~    .^    p!17{ .{    .{    .{    o!19{ .{    .~
      .~    .~    .~    .~    .~    .~    .~    .~    .~
    </board>
  </level>

  <level id="88" name="Sparks" world="9" moves="21" colours="5" seekers="yes"
         twoStars="24500" threeStars="37000"
         tip="Every fuse is red, and there is a rainbow to hand.">
    <goal type="fuses"/>
    <goal type="gems" colour="red" count="50"/>
    <board>
      _   .   .   .   .   .   .   _
      .   r!9 .   .   .   .   r!9 .
      .   .   .   r!9 .   .   .   .
      .   .   .   .   @   .   .   .
      .   .   r!9 .   .   r!9 .   .
      .   .   .   .   .   .   .   .
      .   r!9 .   .   r!9 .   .   r!9
      _   .   .   .   .   .   .   _
    </board>
  </level>

  <level id="89" name="Slow Burn" world="9" moves="19" colours="5" seekers="yes"
         twoStars="18500" threeStars="28500"
         tip="These fuses are no goal, but they can still end the level.">
    <goal type="carpet"/>
    <board>
      r!16 .    .    .    .    .    .    g!16
      .    .    .    .    .    .    .    .
      .    .    .    .:   .:   .    .    .
      .    .    .:   .:   .:   .:   .    .
      .    .    .    .:   .:   .    .    .
      .    .    .    .    .    .    .    .
      b!12 .    .    .    .    .    .    y!12
    </board>
  </level>

  <level id="90" name="The Dragon's Hearth" world="9" moves="22" colours="5" seekers="yes" hard="yes"
         twoStars="28500" threeStars="44000"
         tip="Put out Cinder's fuses to hurt her. They get shorter as she weakens.">
    <boss name="Cinder" face="dragon" health="137">
      <weak to="fuses" damage="5"/>
      <weak to="gems" colour="blue" damage="1"/>
      <act do="place" piece="fuse" layers="10" count="2" after="3"/>
      <act do="place" piece="fuse" layers="7" count="2" where="middle" after="2" below="40"/>
      <act do="place" piece="armour" count="3" where="row" after="2" below="40"/>
    </boss>
    <board>
      .    .    _    .    .    .    _    .    .
      .    .    .    .    .    .    .    .    .
      .    .    .    .    .    .    .    .    .
      .    .    r!10 .    .    .    y!10 .    .
      .    .    .    .    .    .    .    .    .
      .    .    .    .    .    .    .    .    .
      #    .    .    .    .    .    .    .    #
      #    #    .    .    .    .    .    #    #
    </board>
  </level>

  <!-- Hollow Keep -->

  <level id="91" name="The Moat" world="10" moves="22" colours="5" seekers="yes"
         twoStars="21500" threeStars="31000"
         tip="The weed grows all round the edge, and creeps inwards.">
    <goal type="moss"/>
    <board>
      M M M . . . M M M
      M . . . . . . . M
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      M . . . . . . . M
      M M . . . . . M M
      _ M M M M M M M _
    </board>
  </level>

  <level id="92" name="Battlements" world="10" moves="24" colours="5" seekers="yes"
         twoStars="19500" threeStars="30000"
         tip="Fire up the towers: column stripes reach the guards on top.">
    <goal type="crates"/>
    <goal type="chains"/>
    <board>
      .+ _  .+ _  .+ _  .+ _  .+
      .+ _  .+ _  .+ _  .+ _  .+
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  2  2  2  .  .  .
      .  .  .  2  3  2  .  .  .
    </board>
  </level>

  <level id="93" name="The Dungeon" world="10" moves="27" colours="5" seekers="yes"
         twoStars="29000" threeStars="40500"
         tip="The prisoners are chained behind armour. Break in from above.">
    <goal type="chains"/>
    <goal type="armour"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      A  A  A  .  .  .  A  A  A
      .+ .+ .+ A  .  A  .+ .+ .+
      .+ .+ .+ A2 .  A2 .+ .+ .+
    </board>
  </level>

  <level id="94" name="Lock and Key" world="10" moves="19" colours="5" seekers="yes"
         twoStars="13500" threeStars="19000"
         tip="Match the key to open the gates. There is ice behind them.">
    <goal type="ice"/>
    <board>
      .  .  .  .  .  .
      .  .  .  y  .  .
      .  y  yk b  .  .
      .  .  .  .  .  .
      G~ G~ G~ G~ G~ G~
      G~ G~ G~ G~ G~ G~
      G~ G~ G~ G~ G~ G~
    </board>
  </level>

  <level id="95" name="Room by Room" world="10" moves="19" colours="5" seekers="yes"
         twoStars="22000" threeStars="31000"
         tip="A gate's number is the keys that it needs. Each room holds the next key.">
    <goal type="keys"/>
    <goal type="ice"/>
    <board>
      .   .   .   .   .   G   G2~ G2~ G2~
      .   .   .   .   .   G   G2~ G2~ G2~
      .   .   rk  .   .   G   G2~ G2~ G2~
      .   .   .   .   .   G   gk  G   G
      .   .   .   .   .   G   G   G   G
      G3~ G3~ G3~ G2  G2  G2  G2  G2  G2
      G3~ G3~ G3~ G2  bk  G2  G2~ G2~ G2~
      G3~ G3~ G3~ G2  G2  G2  G2~ G2~ G2~
    </board>
  </level>

  <level id="96" name="The Treasury" world="10" moves="19" colours="5" seekers="yes"
         twoStars="22500" threeStars="26000"
         tip="Relics fall past gates, but you cannot clear the way until they open.">
    <goal type="relics"/>
    <goal type="keys"/>
    <board>
      .  .  $  .  $  .  $  .  .
      .  .  .  $  .  $  .  .  .
      .  rk .  .  .  .  .  gk .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  bk .  .  .  .
      .  .  G3 G3 G3 G3 G3 .  .
      .  G3 G3 .  .  .  G3 G3 .
      .  G3 .  .  .  .  .  G3 .
    </board>
  </level>

  <level id="97" name="The Gaoler" world="10" moves="21" colours="6" seekers="yes" hard="yes"
         twoStars="15500" threeStars="20500"
         tip="The keys are in chains, so each has to be matched twice.">
    <goal type="keys"/>
    <goal type="ice"/>
    <board>
      .   .   .   .   .   .   .   .   .
      .   .   rk+ .   .   .   gk+ .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   .   bk+ .   .   .   .
      .   .   .   .   .   .   .   .   .
      G~  G~  G~  G2~ G2~ G2~ G~  G~  G~
      G2~ G2~ G2~ G3~ G3~ G3~ G2~ G2~ G2~
      G3~ G3~ G3~ G3~ G3~ G3~ G3~ G3~ G3~
    </board>
  </level>

  <level id="98" name="The Arsenal" world="10" moves="18" colours="5" seekers="yes"
         twoStars="20500" threeStars="27500"
         tip="Two keys open the stores, and give you room to work.">
    <goal type="crates"/>
    <goal type="keys"/>
    <board>
      G2 G2 G2 .  .  .  G2 G2 G2
      G2 r* G2 .  .  .  G2 b| G2
      G2 G2 G2 .  .  .  G2 G2 G2
      .  .  .  .  .  .  .  .  .
      .  .  yk .  .  .  pk .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      _  2  2  2  2  2  2  2  _
    </board>
  </level>

  <level id="99" name="Secret Passage" world="10" moves="25" colours="5" seekers="yes"
         twoStars="18500" threeStars="25000"
         tip="Open the far room, then get the carpet across with a stripe or a seeker.">
    <goal type="keys"/>
    <goal type="carpet"/>
    <board>
      .:  .:  .:  .:  .:  _   G2  G2  G2
      .:  rk: .   .   .:  _   G2  G2  G2
      .:  .   .   .   .:  _   G2  G2  G2
      .:  .   .   gk  .:  _   G2  G2  G2
      .   .   .   .   .   .   G2  G2  G2
      .   .   .   .   .   _   G2  G2  G2
      .   .   .   .   .   _   G2  G2  G2
    </board>
  </level>

  <level id="100" name="The Black Gate" world="10" moves="28" colours="5" seekers="yes" hard="yes"
         twoStars="37500" threeStars="53500"
         tip="Sir Rook is safe while a gate is shut. Find the keys, then strike.">
    <boss name="Sir Rook" face="knight" health="400" guard="gate">
      <weak to="gems" damage="1"/>
      <weak to="keys" damage="5"/>
      <act do="place" piece="armour" count="2" where="edge" after="5"/>
      <act do="place" piece="gate" layers="1" count="6" where="bottom" after="3"/>
    </boss>
    <board>
      .  _  .  _  .  _  .  _  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  rk .  bk .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  G  G  G  .  .  .
      .  .  .  G2 G2 G2 .  .  .
    </board>
  </level>

  <!-- Coral Reef -->

  <level id="101" name="Shallows" world="11" moves="30" colours="5" seekers="yes"
         twoStars="23500" threeStars="33500"
         tip="The sea floor slopes, so the relics on the left are nearly home.">
    <goal type="relics"/>
    <goal type="gems" colour="blue" count="40"/>
    <board>
      $ . $ . $ . $ . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      _ _ . . . . . . .
      _ _ _ _ . . . . .
      _ _ _ _ _ _ . . .
    </board>
  </level>

  <level id="102" name="Kelp" world="11" moves="15" colours="6" seekers="yes"
         twoStars="15500" threeStars="21500"
         tip="Catch the butterflies in the lanes before the kelp closes them.">
    <goal type="moss"/>
    <goal type="butterflies" count="5"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  M  .  .  .  .  .  M  .
      .  M  .  .  .  .  .  M  .
      .  M  .  .  M  .  .  M  .
      .  M  .  .  M  .  .  M  .
      .  M  .  .  M  .  .  M  .
      .  M  .  .  M  .  .  M  .
      .  M  rx .  M  .  gx M  .
      .  M  .  bx .  yx .  M  .
      .  .  px .  rx .  bx .  .
    </board>
  </level>

  <level id="103" name="Rip Current" world="11" moves="14" colours="5" seekers="yes"
         twoStars="21000" threeStars="28500"
         tip="The current drags the driftwood out to sea, and brings it round again.">
    <goal type="crates"/>
    <goal type="ice"/>
    <board>
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
      .~  .~  .~  .~  .~  .~  .~  .~  .~
      2}  .}  2}  .}  2}  .}  2}  .}  2v
      2^  .~~ .~~ .~~ .~~ .~~ .~~ .~~ 2v
      2^  2{  2{  2{  2{  2{  2{  2{  2{
    </board>
  </level>

  <level id="104" name="Oyster Bed" world="11" moves="12" colours="4" seekers="yes"
         twoStars="13500" threeStars="16000"
         tip="Match beside a generator, and it gives out a piece: here, a relic.">
    <goal type="relics" count="3"/>
    <board>
      .  .  .  .  .  .  .
      .  .  .  .  g  .  .
      .  .  g  g  r  .  .
      .  .  .  F$ .  .  .
      .  .  .  .  .  .  .
      .  .  .  .  .  .  .
    </board>
  </level>

  <level id="105" name="Sea Butterflies" world="11" moves="13" colours="5" seekers="yes"
         twoStars="15000" threeStars="24000"
         tip="Hatch as many as you like. One that gets away costs nothing here.">
    <goal type="butterflies" count="10"/>
    <board>
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  Fx .  .  .  .  Fx .
      .  .  .  Fx .  .  .  .
      .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="106" name="Depth Charges" world="11" moves="27" colours="6" seekers="yes"
         twoStars="25500" threeStars="32500"
         tip="The generators give bombs, just where you need them.">
    <goal type="armour"/>
    <goal type="blasts" count="10"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  F* .  .  .  F* .  .
      .  .  .  .  .  .  .  .  .
      A  A  .  A2 A  A2 .  A  A
      _  A  A  A  A  A  A  A  _
    </board>
  </level>

  <level id="107" name="Urchins" world="11" moves="14" colours="5" seekers="yes" hard="yes"
         twoStars="18500" threeStars="26500"
         tip="Every line beside an urchin lights a fuse. Melt the ice with care.">
    <goal type="ice"/>
    <board>
      .~  .~  .~  .   .   .   .~  .~  .~
      .~  .~~ .~~ .~  .   .~  .~~ .~~ .~
      .~  .~~ .~~ .~  .   .~  .~~ .~~ .~
      .   .~  F!  .~  .~  .~  F!  .~  .
      .   .   .~  .~~ .~~ .~~ .~  .   .
      .   .   .~  .~~ .~~ .~~ .~  .   .
      .   .   .~  .~~ .~~ .~~ .~  .   .
      _   .   .   .   .   .   .   .   _
    </board>
  </level>

  <level id="108" name="Flying Fish" world="11" time="45" colours="5" seekers="yes"
         twoStars="7500" threeStars="14500"
         tip="The generators give seekers. Keep them coming, against the clock.">
    <goal type="crates"/>
    <board>
      2  _  .  .  .  .  .  _  2
      2  _  .  .  .  .  .  _  2
      _  _  .  F? .  F? .  _  _
      2  _  .  .  .  .  .  _  2
      2  _  .  .  .  .  .  _  2
      _  _  .  .  .  .  .  _  _
      2  _  .  .  .  .  .  _  2
    </board>
  </level>

  <level id="109" name="The Wreck" world="11" moves="18" colours="5" seekers="yes"
         twoStars="17500" threeStars="25000"
         tip="The hold needs six keys, and each generator gives one at a time.">
    <goal type="ice"/>
    <goal type="keys" count="6"/>
    <board>
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
      .   .   Fk  .   .   .   Fk  .   .
      .   .   .   .   .   .   .   .   .
      .   .   .   .   .   .   .   .   .
      G2~ G2~ G2~ G4~ G4~ G4~ G2~ G2~ G2~
      _   G4~ G4~ G6~ G6~ G6~ G4~ G4~ _
      _   _   G6~ G6~ G6~ G6~ G6~ _   _
    </board>
  </level>

  <level id="110" name="The Pearl Bank" world="11" moves="24" colours="5" seekers="yes"
         twoStars="25500" threeStars="34500"
         tip="Pearls hurt Pincer most. Draw them from the oysters and bring them down.">
    <boss name="Pincer" face="crab" health="120">
      <weak to="relics" damage="6"/>
      <weak to="specials" damage="4"/>
      <act do="place" piece="stone" count="3" where="patch" after="3"/>
      <act do="remove" piece="relic" count="1" where="top" after="4"/>
    </boss>
    <board>
      .  .  _  _  _  _  _  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  F$ .  .  .  .  .  F$ .
      .  .  .  .  .  .  .  .  .
      _  .  .  .  .  .  .  .  _
    </board>
  </level>

  <!-- Prism Spire -->

  <level id="111" name="The Stair" world="12" moves="30" colours="5" seekers="yes"
         twoStars="24500" threeStars="35000"
         tip="One plate and one crate on every step.">
    <goal type="armour"/>
    <goal type="crates"/>
    <board>
      . . . . . . . . .
      . . . . . . . . 2
      . . . . . . . 2 A
      . . . . . . 2 A _
      . . . . . 2 A _ _
      . . . . 2 A _ _ _
      . . . 2 A _ _ _ _
      . . 2 A _ _ _ _ _
    </board>
  </level>

  <level id="112" name="Spectrum" world="12" moves="24" colours="5" seekers="yes"
         twoStars="24000" threeStars="38500"
         tip="A crate of every colour, twice over. Take what the board offers.">
    <goal type="colour crates" count="7"/>
    <goal type="specials" count="10"/>
    <board>
      .  .  .  .  .  .  .  .  .
      .  .  r= .  y= .  g= .  .
      .  b= .  p= .  r= .  y= .
      .  .  g= .  b= .  p= .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="113" name="Hall of Mirrors" world="12" moves="31" colours="6" seekers="yes"
         twoStars="24000" threeStars="31500"
         tip="Each portal leads to the mirror image of its column.">
    <goal type="relics" count="5"/>
    <goal type="chains"/>
    <board>
      .   $   .   $   .   $   .   $   .
      .   .   $   .   .   .   $   .   .
      .   .+  .   .   .   .   .   .+  .
      .i1 .i2 .i3 .i4 .   .i5 .i6 .i7 .i8
      .e8 .e7 .e6 .e5 .   .e4 .e3 .e2 .e1
      .   .   .+  .   .   .   .+  .   .
      .   .   .   .+  .   .+  .   .   .
      .   .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="114" name="White Light" world="12" moves="20" colours="6" seekers="yes"
         twoStars="9500" threeStars="15000"
         tip="A prism counts as any colour, in a line or in a block of four.">
    <goal type="gems" colour="red" count="14"/>
    <goal type="gems" colour="blue" count="14"/>
    <board>
      . . . . . . .
      . % . . . % .
      . . . r . . .
      . r % g . . .
      . . . . . % .
      . % . . . . .
    </board>
  </level>

  <level id="115" name="Refraction" world="12" moves="28" colours="7" seekers="yes"
         twoStars="19000" threeStars="29000"
         tip="Seven colours, but the generators give prisms to join them up.">
    <goal type="specials" count="10"/>
    <board>
      .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  F% .  .  F% .  .
      .  .  .  %  .  .  .  .
      .  .  .  .  .  .  .  .
      .  .  F% .  .  F% .  .
      .  .  .  .  %  .  .  .
      .  .  .  .  .  .  .  .
    </board>
  </level>

  <level id="116" name="Stained Glass" world="12" moves="16" colours="5" seekers="yes"
         twoStars="27000" threeStars="42000"
         tip="A line with a prism in it still opens a crate of the line's colour.">
    <goal type="colour crates" count="4"/>
    <goal type="ice"/>
    <board>
      _   _   .   .   .   .   .   _   _
      _   .   .   .   .   .   .   .   _
      .   .   r=~ .   %   .   b=~ .   .
      .   .~  .~~ .~  F%  .~  .~~ .~  .
      .   .   g=~ .   .   .   y=~ .   .
      .   .~  .~~ .~  .   .~  .~~ .~  .
      .   .   p=~ .   F%  .   r=~ .   .
      .   .~  .~~ .~  .   .~  .~~ .~  .
      .   .   .   .   .   .   .   .   .
    </board>
  </level>

  <level id="117" name="The Orrery" world="12" moves="17" colours="6" seekers="yes" hard="yes"
         twoStars="23000" threeStars="33000"
         tip="Keys and fuses circle the shut heart of the machine.">
    <goal type="keys"/>
    <goal type="carpet"/>
    <goal type="fuses"/>
    <board>
      .     .     .     .     .     .     .     .     .
      .     .}    rk}   .}    g!12} .}    .}    .v    .
      .     .^    .:    .:    .:    .:    .:    bkv   .
      .     y!14^ .:    G3    G3    G3    .:    .v    .
      .     .^    .:    G3    G3    G3    .:    .v    .
      .     .^    .:    .:    .:    .:    .:    p!16v .
      .     .^    .{    gk{   .{    .{    .{    .{    .
      .     .     .     .     .     .     .     .     .
    </board>
  </level>

  <level id="118" name="Aurora" world="12" moves="21" colours="6" seekers="yes"
         twoStars="16500" threeStars="29500"
         tip="Three rainbows, under guard. What would two do together?">
    <goal type="score" count="9000"/>
    <board>
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . 1 1 1 . 1 1 1 .
      1 @ 1 1 @ 1 1 @ 1
    </board>
  </level>

  <level id="119" name="The Last Door" world="12" moves="21" colours="5" seekers="yes"
         twoStars="27500" threeStars="35500"
         tip="Cut back the moss, find the keys, break the bolts, bring the crowns home.">
    <goal type="relics"/>
    <goal type="armour"/>
    <goal type="moss"/>
    <goal type="keys"/>
    <board>
      _  _  .  $  .  $  .  _  _
      _  .  .  .  $  .  .  .  _
      M  .  .  .  .  .  .  .  M
      M  M  .  .  .  .  .  M  M
      rk M  .  .  .  .  .  M  bk
      M  M  .  .  .  .  .  M  M
      .  .  .  A  A2 A  .  .  .
      .  .  .  G2 G2 G2 .  .  .
      .  .  .  G2 G2 G2 .  .  .
      _  .  .  .  .  .  .  .  _
    </board>
  </level>

  <level id="120" name="The Crown of Light" world="12" moves="29" colours="5" seekers="yes"
         twoStars="31500" threeStars="59000"
         tip="Only one colour hurts Iris, and it keeps changing. She knows every trick.">
    <boss name="Iris" face="chameleon" health="100">
      <weak to="gems" colour="red" damage="1"/>
      <act do="shift" after="3"/>
      <act do="place" piece="colour crate" count="3" where="edge" after="2"/>
      <act do="shift" after="2" below="60"/>
      <act do="place" piece="chain" count="5" where="row" after="2" below="60"/>
      <act do="steal" count="2" after="2" below="60"/>
      <act do="shift" after="2" below="25"/>
      <act do="place" piece="fuse" layers="8" count="2" where="middle" after="1" below="25"/>
    </boss>
    <board>
      . _ _ . . . _ _ .
      . . _ . . . _ . .
      . . . . . . . . .
      . . . . % . . . .
      . . . . . . . . .
      . . % . . . % . .
      . . . . . . . . .
      . . . . . . . . .
      _ . . . . . . . _
    </board>
  </level>
</levels>
