<?xml version="1.0" encoding="UTF-8"?>
<isoTimeML xml:lang="fa" name="match">
  <meta name="title">بازی فینال</meta>
  <TEXT xml:space="preserve">تیم دانشگاه روز جمعه در فینال پیروز شد. حریف در نیمهٔ اول یک گل زد، اما بازیکنان دانشگاه پس از استراحت دو بار دروازه را باز کردند.
هنگامی که داور سوت پایان را زد، تماشاگران وارد زمین شدند. مربی گفت که تیمش شش ماه تمرین سختی کرده است.
او امیدوار است که سال آینده در مسابقات کشوری شرکت کنند.
</TEXT>
  <tokens>
    <s>
      <token xml:id="token1" from="0" to="3">تیم</token>
      <token xml:id="token2" from="4" to="11">دانشگاه</token>
      <token xml:id="token3" from="12" to="15">روز</token>
      <token xml:id="token4" from="16" to="20">جمعه</token>
      <token xml:id="token5" from="21" to="23">در</token>
      <token xml:id="token6" from="24" to="29">فینال</token>
      <token xml:id="token7" from="30" to="35">پیروز</token>
      <token xml:id="token8" from="36" to="38">شد</token>
      <token xml:id="token9" from="38" to="39">.</token>
    </s>
    <s>
      <token xml:id="token10" from="40" to="44">حریف</token>
      <token xml:id="token11" from="45" to="47">در</token>
      <token xml:id="token12" from="48" to="53">نیمهٔ</token>
      <token xml:id="token13" from="54" to="57">اول</token>
      <token xml:id="token14" from="58" to="60">یک</token>
      <token xml:id="token15" from="61" to="63">گل</token>
      <token xml:id="token16" from="64" to="66">زد</token>
      <token xml:id="token17" from="66" to="67">،</token>
      <token xml:id="token18" from="68" to="71">اما</token>
      <token xml:id="token19" from="72" to="80">بازیکنان</token>
      <token xml:id="token20" from="81" to="88">دانشگاه</token>
      <token xml:id="token21" from="89" to="91">پس</token>
      <token xml:id="token22" from="92" to="94">از</token>
      <token xml:id="token23" from="95" to="102">استراحت</token>
      <token xml:id="token24" from="103" to="105">دو</token>
      <token xml:id="token25" from="106" to="109">بار</token>
      <token xml:id="token26" from="110" to="116">دروازه</token>
      <token xml:id="token27" from="117" to="119">را</token>
      <token xml:id="token28" from="120" to="123">باز</token>
      <token xml:id="token29" from="124" to="129">کردند</token>
      <token xml:id="token30" from="129" to="130">.</token>
    </s>
    <s>
      <token xml:id="token31" from="131" to="137">هنگامی</token>
      <token xml:id="token32" from="138" to="140">که</token>
      <token xml:id="token33" from="141" to="145">داور</token>
      <token xml:id="token34" from="146" to="149">سوت</token>
      <token xml:id="token35" from="150" to="155">پایان</token>
      <token xml:id="token36" from="156" to="158">را</token>
      <token xml:id="token37" from="159" to="161">زد</token>
      <token xml:id="token38" from="161" to="162">،</token>
      <token xml:id="token39" from="163" to="172">تماشاگران</token>
      <token xml:id="token40" from="173" to="177">وارد</token>
      <token xml:id="token41" from="178" to="182">زمین</token>
      <token xml:id="token42" from="183" to="187">شدند</token>
      <token xml:id="token43" from="187" to="188">.</token>
    </s>
    <s>
      <token xml:id="token44" from="189" to="193">مربی</token>
      <token xml:id="token45" from="194" to="197">گفت</token>
      <token xml:id="token46" from="198" to="200">که</token>
      <token xml:id="token47" from="201" to="205">تیمش</token>
      <token xml:id="token48" from="206" to="208">شش</token>
      <token xml:id="token49" from="209" to="212">ماه</token>
      <token xml:id="token50" from="213" to="218">تمرین</token>
      <token xml:id="token51" from="219" to="223">سختی</token>
      <token xml:id="token52" from="224" to="228">کرده</token>
      <token xml:id="token53" from="229" to="232">است</token>
      <token xml:id="token54" from="232" to="233">.</token>
    </s>
    <s>
      <token xml:id="token55" from="234" to="236">او</token>
      <token xml:id="token56" from="237" to="244">امیدوار</token>
      <token xml:id="token57" from="245" to="248">است</token>
      <token xml:id="token58" from="249" to="251">که</token>
      <token xml:id="token59" from="252" to="255">سال</token>
      <token xml:id="token60" from="256" to="261">آینده</token>
      <token xml:id="token61" from="262" to="264">در</token>
      <token xml:id="token62" from="265" to="272">مسابقات</token>
      <token xml:id="token63" from="273" to="278">کشوری</token>
      <token xml:id="token64" from="279" to="283">شرکت</token>
      <token xml:id="token65" from="284" to="288">کنند</token>
      <token xml:id="token66" from="288" to="289">.</token>
    </s>
  </tokens>
  <TIMEX3 xml:id="t0" type="DATE" value="2023-11-26" functionInDocument="CREATION_TIME" calendar="JALALI" calendarValue="1402-09-05"/>
  <TIMEX3 xml:id="t1" target="#token3 #token4" text="روز جمعه" type="DATE" value="2023-11-24" pt_origin="rule" pt_confirmed="false" pt_reason="Placed near the creation date, by the tense of its verb"/>
  <SIGNAL xml:id="s1" target="#token5" text="در" pt_origin="rule" pt_confirmed="false" pt_reason="Says when, or during what, something happens"/>
  <EVENT xml:id="e1" target="#token6" text="فینال" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e2" target="#token7 #token8" text="پیروز شد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s2" target="#token11" text="در" pt_origin="rule" pt_confirmed="false" pt_reason="Says when, or during what, something happens"/>
  <TIMEX3 xml:id="t2" target="#token12 #token13" text="نیمهٔ اول" type="TIME" value="2023-11-24TXX" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the last date in the text, or else from the creation date"/>
  <EVENT xml:id="e3" target="#token15 #token16" text="گل زد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s3" target="#token21 #token22" text="پس از" pt_origin="rule" pt_confirmed="false" pt_reason="Says that one thing comes after another"/>
  <EVENT xml:id="e4" target="#token23" text="استراحت" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A predicative noun: it makes compound verbs"/>
  <EVENT xml:id="e5" target="#token28 #token29" text="باز کردند" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s4" target="#token31 #token32" text="هنگامی که" pt_origin="rule" pt_confirmed="false" pt_reason="Says when, or during what, something happens"/>
  <EVENT xml:id="e6" target="#token35" text="پایان" class="ASPECTUAL" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e7" target="#token37" text="زد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <EVENT xml:id="e8" target="#token40 #token42" text="وارد شدند" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e9" target="#token45" text="گفت" class="REPORTING" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <TIMEX3 xml:id="t3" target="#token48 #token49" text="شش ماه" type="DURATION" value="P6M" pt_origin="rule" pt_confirmed="false" pt_reason="A length of time"/>
  <EVENT xml:id="e10" target="#token50 #token52 #token53" text="تمرین کرده است" class="OCCURRENCE" pos="VERB" tense="PRESENT" aspect="PERFECTIVE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e11" target="#token56" text="امیدوار" class="I_STATE" pos="ADJECTIVE" tense="PRESENT" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="The predicate of &quot;to be&quot;, for a state that can change"/>
  <TIMEX3 xml:id="t4" target="#token59 #token60" text="سال آینده" type="DATE" value="2024" calendar="JALALI" calendarValue="1403" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <SIGNAL xml:id="s5" target="#token61" text="در" pt_origin="rule" pt_confirmed="false" pt_reason="Says when, or during what, something happens"/>
  <EVENT xml:id="e12" target="#token62" text="مسابقات" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e13" target="#token64 #token65" text="شرکت کنند" class="OCCURRENCE" pos="VERB" tense="PRESENT" aspect="NONE" mood="SUBJUNCTIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <TLINK xml:id="l1" timeID="#t1" relatedToEvent="#e2" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l2" eventID="#e1" relatedToEvent="#e2" relType="INCLUDES" signalID="#s1" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l3" eventID="#e2" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
  <TLINK xml:id="l4" eventID="#e2" relatedToEvent="#e3" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l5" timeID="#t2" relatedToEvent="#e3" relType="INCLUDES" signalID="#s2" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l6" eventID="#e3" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
  <TLINK xml:id="l7" eventID="#e3" relatedToEvent="#e5" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l8" eventID="#e4" relatedToEvent="#e5" relType="BEFORE" signalID="#s3" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l9" eventID="#e6" relatedToEvent="#e7" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="one event governs the other"/>
  <TLINK xml:id="l10" eventID="#e3" relatedToEvent="#e8" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l11" eventID="#e7" relatedToEvent="#e8" relType="IS_INCLUDED" signalID="#s4" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l12" eventID="#e8" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l13" eventID="#e8" relatedToEvent="#e9" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l14" eventID="#e9" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l15" eventID="#e9" relatedToEvent="#e10" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="the tense of what is reported"/>
  <TLINK xml:id="l16" timeID="#t3" relatedToEvent="#e10" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l17" eventID="#e9" relatedToEvent="#e11" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="their tenses"/>
  <TLINK xml:id="l18" eventID="#e11" relatedToTime="#t0" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l19" eventID="#e11" relatedToEvent="#e13" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the class of the governing event"/>
  <TLINK xml:id="l20" timeID="#t4" relatedToEvent="#e13" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l21" eventID="#e12" relatedToEvent="#e13" relType="INCLUDES" signalID="#s5" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
</isoTimeML>
