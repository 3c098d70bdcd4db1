<?xml version="1.0" encoding="UTF-8"?>
<isoTimeML xml:lang="fa" name="rain">
  <meta name="title">باران پاییزی</meta>
  <TEXT xml:space="preserve">هواشناسی امروز هشدار داد که بارش از فردا شب آغاز می‌شود. باران صدمه زیادی خواهد زد، چون برداشت برنج هنوز تمام نشده است.
کشاورزان از هفتهٔ پیش تلاش می‌کنند که محصول را به انبار ببرند. سال گذشته، پس از توفان، نیمی از شالیزارها از بین رفت.
شرکت Gilan Agro Co. اعلام کرد که تا ۳۰ مهر ۱۴۰۳ برنج را می‌خرد.
</TEXT>
  <tokens>
    <s>
      <token xml:id="token1" from="0" to="8">هواشناسی</token>
      <token xml:id="token2" from="9" to="14">امروز</token>
      <token xml:id="token3" from="15" to="20">هشدار</token>
      <token xml:id="token4" from="21" to="24">داد</token>
      <token xml:id="token5" from="25" to="27">که</token>
      <token xml:id="token6" from="28" to="32">بارش</token>
      <token xml:id="token7" from="33" to="35">از</token>
      <token xml:id="token8" from="36" to="40">فردا</token>
      <token xml:id="token9" from="41" to="43">شب</token>
      <token xml:id="token10" from="44" to="48">آغاز</token>
      <token xml:id="token11" from="49" to="55">می‌شود</token>
      <token xml:id="token12" from="55" to="56">.</token>
    </s>
    <s>
      <token xml:id="token13" from="57" to="62">باران</token>
      <token xml:id="token14" from="63" to="67">صدمه</token>
      <token xml:id="token15" from="68" to="73">زیادی</token>
      <token xml:id="token16" from="74" to="79">خواهد</token>
      <token xml:id="token17" from="80" to="82">زد</token>
      <token xml:id="token18" from="82" to="83">،</token>
      <token xml:id="token19" from="84" to="87">چون</token>
      <token xml:id="token20" from="88" to="94">برداشت</token>
      <token xml:id="token21" from="95" to="99">برنج</token>
      <token xml:id="token22" from="100" to="104">هنوز</token>
      <token xml:id="token23" from="105" to="109">تمام</token>
      <token xml:id="token24" from="110" to="114">نشده</token>
      <token xml:id="token25" from="115" to="118">است</token>
      <token xml:id="token26" from="118" to="119">.</token>
    </s>
    <s>
      <token xml:id="token27" from="120" to="128">کشاورزان</token>
      <token xml:id="token28" from="129" to="131">از</token>
      <token xml:id="token29" from="132" to="137">هفتهٔ</token>
      <token xml:id="token30" from="138" to="141">پیش</token>
      <token xml:id="token31" from="142" to="146">تلاش</token>
      <token xml:id="token32" from="147" to="154">می‌کنند</token>
      <token xml:id="token33" from="155" to="157">که</token>
      <token xml:id="token34" from="158" to="163">محصول</token>
      <token xml:id="token35" from="164" to="166">را</token>
      <token xml:id="token36" from="167" to="169">به</token>
      <token xml:id="token37" from="170" to="175">انبار</token>
      <token xml:id="token38" from="176" to="181">ببرند</token>
      <token xml:id="token39" from="181" to="182">.</token>
    </s>
    <s>
      <token xml:id="token40" from="183" to="186">سال</token>
      <token xml:id="token41" from="187" to="192">گذشته</token>
      <token xml:id="token42" from="192" to="193">،</token>
      <token xml:id="token43" from="194" to="196">پس</token>
      <token xml:id="token44" from="197" to="199">از</token>
      <token xml:id="token45" from="200" to="205">توفان</token>
      <token xml:id="token46" from="205" to="206">،</token>
      <token xml:id="token47" from="207" to="211">نیمی</token>
      <token xml:id="token48" from="212" to="214">از</token>
      <token xml:id="token49" from="215" to="224">شالیزارها</token>
      <token xml:id="token50" from="225" to="227">از</token>
      <token xml:id="token51" from="228" to="231">بین</token>
      <token xml:id="token52" from="232" to="235">رفت</token>
      <token xml:id="token53" from="235" to="236">.</token>
    </s>
    <s>
      <token xml:id="token54" from="237" to="241">شرکت</token>
      <token xml:id="token55" from="242" to="247">Gilan</token>
      <token xml:id="token56" from="248" to="252">Agro</token>
      <token xml:id="token57" from="253" to="256">Co.</token>
      <token xml:id="token58" from="257" to="262">اعلام</token>
      <token xml:id="token59" from="263" to="266">کرد</token>
      <token xml:id="token60" from="267" to="269">که</token>
      <token xml:id="token61" from="270" to="272">تا</token>
      <token xml:id="token62" from="273" to="275">۳۰</token>
      <token xml:id="token63" from="276" to="279">مهر</token>
      <token xml:id="token64" from="280" to="284">۱۴۰۳</token>
      <token xml:id="token65" from="285" to="289">برنج</token>
      <token xml:id="token66" from="290" to="292">را</token>
      <token xml:id="token67" from="293" to="299">می‌خرد</token>
      <token xml:id="token68" from="299" to="300">.</token>
    </s>
  </tokens>
  <TIMEX3 xml:id="t0" type="DATE" value="2024-10-11" functionInDocument="CREATION_TIME" calendar="JALALI" calendarValue="1403-07-20"/>
</isoTimeML>
