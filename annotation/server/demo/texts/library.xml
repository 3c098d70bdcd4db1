<?xml version="1.0" encoding="UTF-8"?>
<isoTimeML xml:lang="fa" name="library">
  <meta name="title">کتابخانهٔ تازه</meta>
  <TEXT xml:space="preserve">کتابخانهٔ تازهٔ شهر دیروز افتتاح شد. ساخت این کتابخانه سه سال پیش آغاز شده بود.
مدیر کتابخانه در مراسم افتتاح گفت که مردم ده هزار کتاب اهدا کرده‌اند. او قول داد که بخش کودکان را تا پایان آذر راه‌اندازی کند.
پس از سخنرانی، مهمانان از تالار مطالعه دیدن کردند. کتابخانه هر روز از ساعت هشت صبح باز است.
</TEXT>
  <tokens>
    <s>
      <token xml:id="token1" from="0" to="9">کتابخانهٔ</token>
      <token xml:id="token2" from="10" to="15">تازهٔ</token>
      <token xml:id="token3" from="16" to="19">شهر</token>
      <token xml:id="token4" from="20" to="25">دیروز</token>
      <token xml:id="token5" from="26" to="32">افتتاح</token>
      <token xml:id="token6" from="33" to="35">شد</token>
      <token xml:id="token7" from="35" to="36">.</token>
    </s>
    <s>
      <token xml:id="token8" from="37" to="41">ساخت</token>
      <token xml:id="token9" from="42" to="45">این</token>
      <token xml:id="token10" from="46" to="54">کتابخانه</token>
      <token xml:id="token11" from="55" to="57">سه</token>
      <token xml:id="token12" from="58" to="61">سال</token>
      <token xml:id="token13" from="62" to="65">پیش</token>
      <token xml:id="token14" from="66" to="70">آغاز</token>
      <token xml:id="token15" from="71" to="74">شده</token>
      <token xml:id="token16" from="75" to="78">بود</token>
      <token xml:id="token17" from="78" to="79">.</token>
    </s>
    <s>
      <token xml:id="token18" from="80" to="84">مدیر</token>
      <token xml:id="token19" from="85" to="93">کتابخانه</token>
      <token xml:id="token20" from="94" to="96">در</token>
      <token xml:id="token21" from="97" to="102">مراسم</token>
      <token xml:id="token22" from="103" to="109">افتتاح</token>
      <token xml:id="token23" from="110" to="113">گفت</token>
      <token xml:id="token24" from="114" to="116">که</token>
      <token xml:id="token25" from="117" to="121">مردم</token>
      <token xml:id="token26" from="122" to="124">ده</token>
      <token xml:id="token27" from="125" to="129">هزار</token>
      <token xml:id="token28" from="130" to="134">کتاب</token>
      <token xml:id="token29" from="135" to="139">اهدا</token>
      <token xml:id="token30" from="140" to="148">کرده‌اند</token>
      <token xml:id="token31" from="148" to="149">.</token>
    </s>
    <s>
      <token xml:id="token32" from="150" to="152">او</token>
      <token xml:id="token33" from="153" to="156">قول</token>
      <token xml:id="token34" from="157" to="160">داد</token>
      <token xml:id="token35" from="161" to="163">که</token>
      <token xml:id="token36" from="164" to="167">بخش</token>
      <token xml:id="token37" from="168" to="174">کودکان</token>
      <token xml:id="token38" from="175" to="177">را</token>
      <token xml:id="token39" from="178" to="180">تا</token>
      <token xml:id="token40" from="181" to="186">پایان</token>
      <token xml:id="token41" from="187" to="190">آذر</token>
      <token xml:id="token42" from="191" to="201">راه‌اندازی</token>
      <token xml:id="token43" from="202" to="205">کند</token>
      <token xml:id="token44" from="205" to="206">.</token>
    </s>
    <s>
      <token xml:id="token45" from="207" to="209">پس</token>
      <token xml:id="token46" from="210" to="212">از</token>
      <token xml:id="token47" from="213" to="220">سخنرانی</token>
      <token xml:id="token48" from="220" to="221">،</token>
      <token xml:id="token49" from="222" to="229">مهمانان</token>
      <token xml:id="token50" from="230" to="232">از</token>
      <token xml:id="token51" from="233" to="238">تالار</token>
      <token xml:id="token52" from="239" to="245">مطالعه</token>
      <token xml:id="token53" from="246" to="250">دیدن</token>
      <token xml:id="token54" from="251" to="256">کردند</token>
      <token xml:id="token55" from="256" to="257">.</token>
    </s>
    <s>
      <token xml:id="token56" from="258" to="266">کتابخانه</token>
      <token xml:id="token57" from="267" to="269">هر</token>
      <token xml:id="token58" from="270" to="273">روز</token>
      <token xml:id="token59" from="274" to="276">از</token>
      <token xml:id="token60" from="277" to="281">ساعت</token>
      <token xml:id="token61" from="282" to="285">هشت</token>
      <token xml:id="token62" from="286" to="289">صبح</token>
      <token xml:id="token63" from="290" to="293">باز</token>
      <token xml:id="token64" from="294" to="297">است</token>
      <token xml:id="token65" from="297" to="298">.</token>
    </s>
  </tokens>
  <TIMEX3 xml:id="t0" type="DATE" value="2023-11-11" functionInDocument="CREATION_TIME" calendar="JALALI" calendarValue="1402-08-20"/>
  <TIMEX3 xml:id="t1" target="#token4" text="دیروز" type="DATE" value="2023-11-10" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <EVENT xml:id="e1" target="#token5 #token6" text="افتتاح شد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e2" target="#token8" text="ساخت" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <TIMEX3 xml:id="t2" target="#token11 #token12 #token13" text="سه سال پیش" type="DATE" value="2020" calendar="JALALI" calendarValue="1399" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <EVENT xml:id="e3" target="#token14 #token15 #token16" text="آغاز شده بود" class="ASPECTUAL" pos="VERB" tense="PAST" aspect="PERFECTIVE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s1" target="#token20" text="در" pt_origin="rule" pt_confirmed="false" pt_reason="Says when, or during what, something happens"/>
  <EVENT xml:id="e4" target="#token21" text="مراسم" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e5" target="#token22" text="افتتاح" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A predicative noun: it makes compound verbs"/>
  <EVENT xml:id="e6" target="#token23" text="گفت" class="REPORTING" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <EVENT xml:id="e7" target="#token29 #token30" text="اهدا کرده‌اند" class="OCCURRENCE" pos="VERB" tense="PRESENT" aspect="PERFECTIVE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e8" target="#token33 #token34" text="قول داد" class="I_ACTION" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s2" target="#token39" text="تا" pt_origin="rule" pt_confirmed="false" pt_reason="Says when something ends"/>
  <TIMEX3 xml:id="t3" target="#token40 #token41" text="پایان آذر" type="DATE" value="2023-12" calendar="JALALI" calendarValue="1402-09" pt_origin="rule" pt_confirmed="false" pt_reason="Placed near the creation date, by the tense of its verb"/>
  <EVENT xml:id="e9" target="#token42 #token43" text="راه‌اندازی کند" class="OCCURRENCE" pos="VERB" tense="PRESENT" aspect="NONE" mood="SUBJUNCTIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s3" target="#token45 #token46" text="پس از" pt_origin="rule" pt_confirmed="false" pt_reason="Says that one thing comes after another"/>
  <EVENT xml:id="e10" target="#token47" text="سخنرانی" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e11" target="#token52" text="مطالعه" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A predicative noun: it makes compound verbs"/>
  <EVENT xml:id="e12" target="#token53 #token54" text="دیدن کردند" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <TIMEX3 xml:id="t4" target="#token57 #token58" text="هر روز" type="SET" value="P1D" pt_origin="rule" pt_confirmed="false" pt_reason="A time that comes round again"/>
  <SIGNAL xml:id="s4" target="#token59" text="از" pt_origin="rule" pt_confirmed="false" pt_reason="Says when something starts"/>
  <TIMEX3 xml:id="t5" target="#token60 #token61 #token62" text="ساعت هشت صبح" type="TIME" value="2023-11-11T08:00" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the last date in the text, or else from the creation date"/>
  <EVENT xml:id="e13" target="#token63" text="باز" class="STATE" pos="ADJECTIVE" tense="PRESENT" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="The predicate of &quot;to be&quot;, for a state that can change"/>
  <TLINK xml:id="l1" timeID="#t1" relatedToEvent="#e1" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l2" eventID="#e1" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
  <TLINK xml:id="l3" eventID="#e1" relatedToEvent="#e3" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="their tenses"/>
  <TLINK xml:id="l4" eventID="#e2" relatedToEvent="#e3" relType="BEGUN_BY" pt_origin="rule" pt_confirmed="false" pt_reason="the meaning of the governing event"/>
  <TLINK xml:id="l5" timeID="#t2" relatedToEvent="#e3" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l6" eventID="#e3" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
  <TLINK xml:id="l7" eventID="#e4" relatedToEvent="#e5" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="one event governs the other"/>
  <TLINK xml:id="l8" eventID="#e3" relatedToEvent="#e6" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="their tenses"/>
  <TLINK xml:id="l9" eventID="#e4" relatedToEvent="#e6" relType="INCLUDES" signalID="#s1" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l10" eventID="#e6" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l11" eventID="#e6" relatedToEvent="#e7" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="the tense of what is reported"/>
  <TLINK xml:id="l12" eventID="#e6" relatedToEvent="#e8" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l13" eventID="#e8" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l14" eventID="#e8" relatedToEvent="#e9" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the class of the governing event"/>
  <TLINK xml:id="l15" timeID="#t3" relatedToEvent="#e9" relType="ENDS" signalID="#s2" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l16" eventID="#e8" relatedToEvent="#e12" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l17" eventID="#e10" relatedToEvent="#e12" relType="BEFORE" signalID="#s3" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l18" eventID="#e11" relatedToEvent="#e12" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="one event governs the other"/>
  <TLINK xml:id="l19" eventID="#e12" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l20" eventID="#e12" relatedToEvent="#e13" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="their tenses"/>
  <TLINK xml:id="l21" timeID="#t4" relatedToEvent="#e13" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l22" timeID="#t5" relatedToEvent="#e13" relType="BEGINS" signalID="#s4" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l23" eventID="#e13" relatedToTime="#t0" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
</isoTimeML>
