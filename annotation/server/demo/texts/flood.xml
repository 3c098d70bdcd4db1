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
  <EVENT xml:id="e1" target="#token1" text="سیل" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e2" target="#token5 #token6" text="صدمه زد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e3" target="#token7" text="باران" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <TIMEX3 xml:id="t1" target="#token9 #token10" text="روز دوشنبه" type="DATE" value="2023-10-02" pt_origin="rule" pt_confirmed="false" pt_reason="Placed near the creation date, by the tense of its verb"/>
  <EVENT xml:id="e4" target="#token11 #token12" text="آغاز شد" class="ASPECTUAL" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s1" target="#token14" text="تا" pt_origin="rule" pt_confirmed="false" pt_reason="Says when something ends"/>
  <TIMEX3 xml:id="t2" target="#token15 #token16" text="صبح دیروز" type="TIME" value="2023-10-03TMO" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <EVENT xml:id="e5" target="#token17 #token18" text="ادامه یافت" class="ASPECTUAL" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e6" target="#token20" text="سیل" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e7" target="#token24 #token26" text="صدمهٔ زد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e8" target="#token31" text="بست" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <TIMEX3 xml:id="t3" target="#token34" text="امروز" type="DATE" value="2023-10-04" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <EVENT xml:id="e9" target="#token35" text="گفت" class="REPORTING" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <SIGNAL xml:id="s2" target="#token38 #token39" text="پیش از" pt_origin="rule" pt_confirmed="false" pt_reason="Says that one thing comes before another"/>
  <TIMEX3 xml:id="t4" target="#token40 #token41" text="طلوع آفتاب" type="TIME" value="2023-10-04TMO" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the last date in the text, or else from the creation date"/>
  <EVENT xml:id="e10" target="#token44" text="رسیدند" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <EVENT xml:id="e11" target="#token47" text="افزود" class="REPORTING" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <EVENT xml:id="e12" target="#token51" text="نگران" class="STATE" pos="ADJECTIVE" tense="PRESENT" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="The predicate of &quot;to be&quot;, for a state that can change"/>
  <SIGNAL xml:id="s3" target="#token54 #token55" text="پس از" pt_origin="rule" pt_confirmed="false" pt_reason="Says that one thing comes after another"/>
  <EVENT xml:id="e13" target="#token56" text="پایان" class="ASPECTUAL" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e14" target="#token57" text="بارندگی" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e15" target="#token60" text="خسارت" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e16" target="#token62 #token63 #token64" text="بررسی خواهند کرد" class="OCCURRENCE" pos="VERB" tense="FUTURE" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e17" target="#token66" text="بازسازی" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A predicative noun: it makes compound verbs"/>
  <TIMEX3 xml:id="t5" target="#token68 #token69" text="دو ماه" type="DURATION" value="P2M" pt_origin="rule" pt_confirmed="false" pt_reason="A length of time"/>
  <EVENT xml:id="e18" target="#token70 #token71 #token72" text="طول خواهد کشید" class="OCCURRENCE" pos="VERB" tense="FUTURE" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <TLINK xml:id="l1" eventID="#e1" relatedToEvent="#e2" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="one event governs the other"/>
  <TLINK xml:id="l2" eventID="#e2" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l3" eventID="#e2" relatedToEvent="#e4" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l4" eventID="#e3" relatedToEvent="#e4" relType="BEGUN_BY" pt_origin="rule" pt_confirmed="false" pt_reason="the meaning of the governing event"/>
  <TLINK xml:id="l5" timeID="#t1" relatedToEvent="#e4" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l6" eventID="#e4" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
  <TLINK xml:id="l7" eventID="#e4" relatedToEvent="#e5" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l8" timeID="#t2" relatedToEvent="#e5" relType="ENDS" signalID="#s1" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l9" eventID="#e4" relatedToEvent="#e7" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l10" eventID="#e6" relatedToEvent="#e7" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="one event governs the other"/>
  <TLINK xml:id="l11" eventID="#e7" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l12" eventID="#e7" relatedToEvent="#e8" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l13" eventID="#e7" relatedToEvent="#e9" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l14" timeID="#t3" relatedToEvent="#e9" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l15" eventID="#e9" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l16" eventID="#e9" relatedToEvent="#e10" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="the tense of what is reported"/>
  <TLINK xml:id="l17" timeID="#t4" relatedToEvent="#e10" relType="AFTER" signalID="#s2" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l18" eventID="#e9" relatedToEvent="#e11" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l19" eventID="#e11" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l20" eventID="#e11" relatedToEvent="#e12" relType="IS_INCLUDED" pt_origin="rule" pt_confirmed="false" pt_reason="the tense of what is reported"/>
  <TLINK xml:id="l21" eventID="#e13" relatedToEvent="#e14" relType="ENDS" pt_origin="rule" pt_confirmed="false" pt_reason="the meaning of the governing event"/>
  <TLINK xml:id="l22" eventID="#e11" relatedToEvent="#e16" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="their tenses"/>
  <TLINK xml:id="l23" eventID="#e13" relatedToEvent="#e16" relType="BEFORE" signalID="#s3" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l24" eventID="#e15" relatedToEvent="#e16" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="one event governs the other"/>
  <TLINK xml:id="l25" eventID="#e16" relatedToTime="#t0" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l26" eventID="#e16" relatedToEvent="#e18" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l27" eventID="#e17" relatedToEvent="#e18" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="one event governs the other"/>
  <TLINK xml:id="l28" timeID="#t5" relatedToEvent="#e18" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l29" eventID="#e18" relatedToTime="#t0" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
</isoTimeML>
