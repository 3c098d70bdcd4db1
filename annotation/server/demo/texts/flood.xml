<?xml version="1.0" encoding="UTF-8"?>
<isoTimeML xml:lang="fa" name="flood">
  <meta name="title">سیل در گلستان</meta>
  <TEXT xml:space="preserve">سیل به روستاهای گلستان صدمه زد
باران شدید روز دوشنبه آغاز شد و تا صبح دیروز ادامه یافت. سیل به دوازده روستا صدمهٔ زیادی زد و جادهٔ اصلی را بست.
فرماندار امروز گفت که امدادگران پیش از طلوع آفتاب به منطقه رسیدند. او افزود که مردم هنوز نگران هستند.
پس از پایان بارندگی، کارشناسان خسارت را بررسی خواهند کرد. بازسازی جاده دو ماه طول خواهد کشید.
</TEXT>
  <tokens>
    <s>
      <token xml:id="token1" from="0" to="3">سیل</token>
      <token xml:id="token2" from="4" to="6">به</token>
      <token xml:id="token3" from="7" to="15">روستاهای</token>
      <token xml:id="token4" from="16" to="22">گلستان</token>
      <token xml:id="token5" from="23" to="27">صدمه</token>
      <token xml:id="token6" from="28" to="30">زد</token>
    </s>
    <s>
      <token xml:id="token7" from="31" to="36">باران</token>
      <token xml:id="token8" from="37" to="41">شدید</token>
      <token xml:id="token9" from="42" to="45">روز</token>
      <token xml:id="token10" from="46" to="52">دوشنبه</token>
      <token xml:id="token11" from="53" to="57">آغاز</token>
      <token xml:id="token12" from="58" to="60">شد</token>
      <token xml:id="token13" from="61" to="62">و</token>
      <token xml:id="token14" from="63" to="65">تا</token>
      <token xml:id="token15" from="66" to="69">صبح</token>
      <token xml:id="token16" from="70" to="75">دیروز</token>
      <token xml:id="token17" from="76" to="81">ادامه</token>
      <token xml:id="token18" from="82" to="86">یافت</token>
      <token xml:id="token19" from="86" to="87">.</token>
    </s>
    <s>
      <token xml:id="token20" from="88" to="91">سیل</token>
      <token xml:id="token21" from="92" to="94">به</token>
      <token xml:id="token22" from="95" to="101">دوازده</token>
      <token xml:id="token23" from="102" to="107">روستا</token>
      <token xml:id="token24" from="108" to="113">صدمهٔ</token>
      <token xml:id="token25" from="114" to="119">زیادی</token>
      <token xml:id="token26" from="120" to="122">زد</token>
      <token xml:id="token27" from="123" to="124">و</token>
      <token xml:id="token28" from="125" to="130">جادهٔ</token>
      <token xml:id="token29" from="131" to="135">اصلی</token>
      <token xml:id="token30" from="136" to="138">را</token>
      <token xml:id="token31" from="139" to="142">بست</token>
      <token xml:id="token32" from="142" to="143">.</token>
    </s>
    <s>
      <token xml:id="token33" from="144" to="152">فرماندار</token>
      <token xml:id="token34" from="153" to="158">امروز</token>
      <token xml:id="token35" from="159" to="162">گفت</token>
      <token xml:id="token36" from="163" to="165">که</token>
      <token xml:id="token37" from="166" to="175">امدادگران</token>
      <token xml:id="token38" from="176" to="179">پیش</token>
      <token xml:id="token39" from="180" to="182">از</token>
      <token xml:id="token40" from="183" to="187">طلوع</token>
      <token xml:id="token41" from="188" to="193">آفتاب</token>
      <token xml:id="token42" from="194" to="196">به</token>
      <token xml:id="token43" from="197" to="202">منطقه</token>
      <token xml:id="token44" from="203" to="209">رسیدند</token>
      <token xml:id="token45" from="209" to="210">.</token>
    </s>
    <s>
      <token xml:id="token46" from="211" to="213">او</token>
      <token xml:id="token47" from="214" to="219">افزود</token>
      <token xml:id="token48" from="220" to="222">که</token>
      <token xml:id="token49" from="223" to="227">مردم</token>
      <token xml:id="token50" from="228" to="232">هنوز</token>
      <token xml:id="token51" from="233" to="238">نگران</token>
      <token xml:id="token52" from="239" to="244">هستند</token>
      <token xml:id="token53" from="244" to="245">.</token>
    </s>
    <s>
      <token xml:id="token54" from="246" to="248">پس</token>
      <token xml:id="token55" from="249" to="251">از</token>
      <token xml:id="token56" from="252" to="257">پایان</token>
      <token xml:id="token57" from="258" to="265">بارندگی</token>
      <token xml:id="token58" from="265" to="266">،</token>
      <token xml:id="token59" from="267" to="276">کارشناسان</token>
      <token xml:id="token60" from="277" to="282">خسارت</token>
      <token xml:id="token61" from="283" to="285">را</token>
      <token xml:id="token62" from="286" to="291">بررسی</token>
      <token xml:id="token63" from="292" to="298">خواهند</token>
      <token xml:id="token64" from="299" to="302">کرد</token>
      <token xml:id="token65" from="302" to="303">.</token>
    </s>
    <s>
      <token xml:id="token66" from="304" to="311">بازسازی</token>
      <token xml:id="token67" from="312" to="316">جاده</token>
      <token xml:id="token68" from="317" to="319">دو</token>
      <token xml:id="token69" from="320" to="323">ماه</token>
      <token xml:id="token70" from="324" to="327">طول</token>
      <token xml:id="token71" from="328" to="333">خواهد</token>
      <token xml:id="token72" from="334" to="338">کشید</token>
      <token xml:id="token73" from="338" to="339">.</token>
    </s>
  </tokens>
  <TIMEX3 xml:id="t0" type="DATE" value="2023-10-04" functionInDocument="CREATION_TIME" calendar="JALALI" calendarValue="1402-07-12"/>
</isoTimeML>
