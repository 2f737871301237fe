<levels>
  <level id="1" name="Every Piece" moves="30" colours="5" seekers="yes">
    <goal type="armour"/>
    <goal type="butterflies" count="30"/>
    <goal type="specials" count="30"/>
    <goal type="carpet"/>
    <board>
      .  .    .   .   _ .e1 .e2 .  .
      .  r!25 .   g?  _ .   .   bk .
      .} .}   .}  .}  _ .   r=  .  .
      .  .    A   A2  _ .:  .:  yk .
      .  .    .   .   _ .:  .:  .  .
      .  Fx   .   .   _ .   .   G  G2
      .  .    px  .   _ .   g=  G  G2
      .  .    .i1 .i2 _ .   .   .  .
    </board>
  </level>
  <level id="2" name="Every Act" moves="40" colours="5" seekers="yes" rows="8" cols="8">
    <boss name="Medley" face="chameleon" health="300" guard="chain">
      <weak to="gems" colour="red" damage="2"/>
      <weak to="blasts" damage="5"/>
      <act do="place" piece="crate" layers="2" count="3" where="bottom" after="1"/>
      <act do="place" piece="chain" count="2" where="column" after="1"/>
      <act do="place" piece="ice" count="5" where="row" after="1"/>
      <act do="slide" count="2" where="middle" after="1"/>
      <act do="shift" after="1"/>
      <act do="steal" count="2" after="1"/>
      <act do="heal" piece="crate" count="3" after="1"/>
      <act do="drain" after="1"/>
      <act do="shuffle" after="1"/>
      <act do="place" piece="gate" layers="2" count="3" where="patch" after="1"/>
      <act do="remove" piece="ice" count="2" where="edge" after="1"/>
      <act do="place" piece="fuse" layers="20" where="top" after="2" below="70"/>
    </boss>
  </level>
</levels>
