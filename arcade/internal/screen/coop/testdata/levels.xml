<levels>
  <level id="1" name="Handover" world="1" moves="9" colours="7">
    <goal type="blasts" count="1"/>
    <board>
      w w g w b y p
      g b y p o g b
      y p o g b y p
      o g b y p o g
      b y p o g b y
      p o r b y p o
      r r g r o g b
    </board>
  </level>
  <level id="2" name="Encore" world="1" time="30" colours="5" type="score" targetScore="9000" rows="7" cols="7"/>
</levels>
