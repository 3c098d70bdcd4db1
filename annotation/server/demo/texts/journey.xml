<?xml version="1.0" encoding="UTF-8"?>
<isoTimeML xml:lang="fa" name="journey">
  <meta name="title">سفر مادربزرگ</meta>
  <TEXT xml:space="preserve">مادربزرگ در سال ۱۳۳۰ در یزد به دنیا آمد. وقتی جنگ شروع شد، با خانواده‌اش به شیراز رفت.
او بیست سال در یک دبستان درس داد و سپس بازنشسته شد. هفتهٔ گذشته تصمیم گرفت که به زادگاهش برگردد.
دیشب داشت چمدانش را می‌بست که عکسی قدیمی پیدا کرد. عکس را دید و خندید. فردا با قطار حرکت خواهد کرد.
</TEXT>
  <tokens>
    <s>
      <token xml:id="token1" from="0" to="8">مادربزرگ</token>
      <token xml:id="token2" from="9" to="11">در</token>
      <token xml:id="token3" from="12" to="15">سال</token>
      <token xml:id="token4" from="16" to="20">۱۳۳۰</token>
      <token xml:id="token5" from="21" to="23">در</token>
      <token xml:id="token6" from="24" to="27">یزد</token>
      <token xml:id="token7" from="28" to="30">به</token>
      <token xml:id="token8" from="31" to="35">دنیا</token>
      <token xml:id="token9" from="36" to="39">آمد</token>
      <token xml:id="token10" from="39" to="40">.</token>
    </s>
    <s>
      <token xml:id="token11" from="41" to="45">وقتی</token>
      <token xml:id="token12" from="46" to="49">جنگ</token>
      <token xml:id="token13" from="50" to="54">شروع</token>
      <token xml:id="token14" from="55" to="57">شد</token>
      <token xml:id="token15" from="57" to="58">،</token>
      <token xml:id="token16" from="59" to="61">با</token>
      <token xml:id="token17" from="62" to="72">خانواده‌اش</token>
      <token xml:id="token18" from="73" to="75">به</token>
      <token xml:id="token19" from="76" to="81">شیراز</token>
      <token xml:id="token20" from="82" to="85">رفت</token>
      <token xml:id="token21" from="85" to="86">.</token>
    </s>
    <s>
      <token xml:id="token22" from="87" to="89">او</token>
      <token xml:id="token23" from="90" to="94">بیست</token>
      <token xml:id="token24" from="95" to="98">سال</token>
      <token xml:id="token25" from="99" to="101">در</token>
      <token xml:id="token26" from="102" to="104">یک</token>
      <token xml:id="token27" from="105" to="111">دبستان</token>
      <token xml:id="token28" from="112" to="115">درس</token>
      <token xml:id="token29" from="116" to="119">داد</token>
      <token xml:id="token30" from="120" to="121">و</token>
      <token xml:id="token31" from="122" to="125">سپس</token>
      <token xml:id="token32" from="126" to="134">بازنشسته</token>
      <token xml:id="token33" from="135" to="137">شد</token>
      <token xml:id="token34" from="137" to="138">.</token>
    </s>
    <s>
      <token xml:id="token35" from="139" to="144">هفتهٔ</token>
      <token xml:id="token36" from="145" to="150">گذشته</token>
      <token xml:id="token37" from="151" to="156">تصمیم</token>
      <token xml:id="token38" from="157" to="161">گرفت</token>
      <token xml:id="token39" from="162" to="164">که</token>
      <token xml:id="token40" from="165" to="167">به</token>
      <token xml:id="token41" from="168" to="175">زادگاهش</token>
      <token xml:id="token42" from="176" to="182">برگردد</token>
      <token xml:id="token43" from="182" to="183">.</token>
    </s>
    <s>
      <token xml:id="token44" from="184" to="188">دیشب</token>
      <token xml:id="token45" from="189" to="193">داشت</token>
      <token xml:id="token46" from="194" to="200">چمدانش</token>
      <token xml:id="token47" from="201" to="203">را</token>
      <token xml:id="token48" from="204" to="210">می‌بست</token>
      <token xml:id="token49" from="211" to="213">که</token>
      <token xml:id="token50" from="214" to="218">عکسی</token>
      <token xml:id="token51" from="219" to="224">قدیمی</token>
      <token xml:id="token52" from="225" to="229">پیدا</token>
      <token xml:id="token53" from="230" to="233">کرد</token>
      <token xml:id="token54" from="233" to="234">.</token>
    </s>
    <s>
      <token xml:id="token55" from="235" to="238">عکس</token>
      <token xml:id="token56" from="239" to="241">را</token>
      <token xml:id="token57" from="242" to="245">دید</token>
      <token xml:id="token58" from="246" to="247">و</token>
      <token xml:id="token59" from="248" to="253">خندید</token>
      <token xml:id="token60" from="253" to="254">.</token>
    </s>
    <s>
      <token xml:id="token61" from="255" to="259">فردا</token>
      <token xml:id="token62" from="260" to="262">با</token>
      <token xml:id="token63" from="263" to="267">قطار</token>
      <token xml:id="token64" from="268" to="272">حرکت</token>
      <token xml:id="token65" from="273" to="278">خواهد</token>
      <token xml:id="token66" from="279" to="282">کرد</token>
      <token xml:id="token67" from="282" to="283">.</token>
    </s>
  </tokens>
  <TIMEX3 xml:id="t0" type="DATE" value="2023-12-22" functionInDocument="CREATION_TIME" calendar="JALALI" calendarValue="1402-10-01"/>
  <SIGNAL xml:id="s1" target="#token2" text="در" pt_origin="rule" pt_confirmed="false" pt_reason="Says when, or during what, something happens"/>
  <TIMEX3 xml:id="t1" target="#token3 #token4" text="سال ۱۳۳۰" type="DATE" value="1951" calendar="JALALI" calendarValue="1330" pt_origin="rule" pt_confirmed="false" pt_reason="A date that gives its own year"/>
  <EVENT xml:id="e1" target="#token7 #token8 #token9" text="به دنیا آمد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s2" target="#token11" text="وقتی" pt_origin="rule" pt_confirmed="false" pt_reason="Says when, or during what, something happens"/>
  <EVENT xml:id="e2" target="#token12" text="جنگ" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e3" target="#token13 #token14" text="شروع شد" class="ASPECTUAL" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e4" target="#token20" text="رفت" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <TIMEX3 xml:id="t2" target="#token23 #token24" text="بیست سال" type="DURATION" value="P20Y" pt_origin="rule" pt_confirmed="false" pt_reason="A length of time"/>
  <EVENT xml:id="e5" target="#token28 #token29" text="درس داد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s3" target="#token31" text="سپس" pt_origin="rule" pt_confirmed="false" pt_reason="Says that one thing comes after another"/>
  <EVENT xml:id="e6" target="#token32 #token33" text="بازنشسته شد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <TIMEX3 xml:id="t3" target="#token35 #token36" text="هفتهٔ گذشته" type="DATE" value="2023-W50" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <EVENT xml:id="e7" target="#token37 #token38" text="تصمیم گرفت" class="I_ACTION" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e8" target="#token42" text="برگردد" class="OCCURRENCE" pos="VERB" tense="PRESENT" aspect="NONE" mood="SUBJUNCTIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <TIMEX3 xml:id="t4" target="#token44" text="دیشب" type="TIME" value="2023-12-21TNI" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <EVENT xml:id="e9" target="#token45 #token48" text="داشت می‌بست" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="PROGRESSIVE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <EVENT xml:id="e10" target="#token52 #token53" text="پیدا کرد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e11" target="#token57" text="دید" class="PERCEPTION" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <EVENT xml:id="e12" target="#token59" text="خندید" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <TIMEX3 xml:id="t5" target="#token61" text="فردا" type="DATE" value="2023-12-23" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <EVENT xml:id="e13" target="#token64 #token65 #token66" text="حرکت خواهد کرد" class="OCCURRENCE" pos="VERB" tense="FUTURE" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <TLINK xml:id="l1" timeID="#t1" relatedToEvent="#e1" relType="INCLUDES" signalID="#s1" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l2" eventID="#e1" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
  <TLINK xml:id="l3" eventID="#e2" relatedToEvent="#e3" relType="INCLUDES" signalID="#s2" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l4" eventID="#e1" relatedToEvent="#e4" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l5" eventID="#e3" relatedToEvent="#e4" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l6" eventID="#e4" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l7" eventID="#e4" relatedToEvent="#e5" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l8" timeID="#t2" relatedToEvent="#e5" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l9" eventID="#e5" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l10" eventID="#e5" relatedToEvent="#e6" relType="BEFORE" signalID="#s3" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l11" eventID="#e5" relatedToEvent="#e7" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l12" timeID="#t3" relatedToEvent="#e7" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l13" eventID="#e7" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
  <TLINK xml:id="l14" eventID="#e7" relatedToEvent="#e8" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the class of the governing event"/>
  <TLINK xml:id="l15" eventID="#e7" relatedToEvent="#e9" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l16" timeID="#t4" relatedToEvent="#e9" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l17" eventID="#e9" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l18" eventID="#e9" relatedToEvent="#e10" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l19" eventID="#e9" relatedToEvent="#e11" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l20" eventID="#e11" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l21" eventID="#e11" relatedToEvent="#e12" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l22" eventID="#e11" relatedToEvent="#e13" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="their tenses"/>
  <TLINK xml:id="l23" timeID="#t5" relatedToEvent="#e13" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l24" eventID="#e13" relatedToTime="#t0" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
</isoTimeML>
