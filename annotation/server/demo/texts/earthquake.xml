<?xml version="1.0" encoding="UTF-8"?>
<isoTimeML xml:lang="fa" name="earthquake">
  <meta name="title">زمین‌لرزه</meta>
  <TEXT xml:space="preserve">بامداد دیروز زمین‌لرزه‌ای در کرمان رخ داد. مردم صدای مهیبی شنیدند و از خانه‌ها بیرون دویدند.
برق دو ساعت قطع شد، اما کسی آسیب جدی ندید. پس از زلزله، مدرسه‌ها تعطیل شدند.
استاندار در جلسهٔ امروز دستور داد که مهندسان ساختمان‌ها را بازرسی کنند. بازرسی از روز یکشنبه آغاز می‌شود.
</TEXT>
  <tokens>
    <s>
      <token xml:id="token1" from="0" to="6">بامداد</token>
      <token xml:id="token2" from="7" to="12">دیروز</token>
      <token xml:id="token3" from="13" to="25">زمین‌لرزه‌ای</token>
      <token xml:id="token4" from="26" to="28">در</token>
      <token xml:id="token5" from="29" to="34">کرمان</token>
      <token xml:id="token6" from="35" to="37">رخ</token>
      <token xml:id="token7" from="38" to="41">داد</token>
      <token xml:id="token8" from="41" to="42">.</token>
    </s>
    <s>
      <token xml:id="token9" from="43" to="47">مردم</token>
      <token xml:id="token10" from="48" to="52">صدای</token>
      <token xml:id="token11" from="53" to="58">مهیبی</token>
      <token xml:id="token12" from="59" to="65">شنیدند</token>
      <token xml:id="token13" from="66" to="67">و</token>
      <token xml:id="token14" from="68" to="70">از</token>
      <token xml:id="token15" from="71" to="78">خانه‌ها</token>
      <token xml:id="token16" from="79" to="84">بیرون</token>
      <token xml:id="token17" from="85" to="91">دویدند</token>
      <token xml:id="token18" from="91" to="92">.</token>
    </s>
    <s>
      <token xml:id="token19" from="93" to="96">برق</token>
      <token xml:id="token20" from="97" to="99">دو</token>
      <token xml:id="token21" from="100" to="104">ساعت</token>
      <token xml:id="token22" from="105" to="108">قطع</token>
      <token xml:id="token23" from="109" to="111">شد</token>
      <token xml:id="token24" from="111" to="112">،</token>
      <token xml:id="token25" from="113" to="116">اما</token>
      <token xml:id="token26" from="117" to="120">کسی</token>
      <token xml:id="token27" from="121" to="125">آسیب</token>
      <token xml:id="token28" from="126" to="129">جدی</token>
      <token xml:id="token29" from="130" to="134">ندید</token>
      <token xml:id="token30" from="134" to="135">.</token>
    </s>
    <s>
      <token xml:id="token31" from="136" to="138">پس</token>
      <token xml:id="token32" from="139" to="141">از</token>
      <token xml:id="token33" from="142" to="147">زلزله</token>
      <token xml:id="token34" from="147" to="148">،</token>
      <token xml:id="token35" from="149" to="157">مدرسه‌ها</token>
      <token xml:id="token36" from="158" to="163">تعطیل</token>
      <token xml:id="token37" from="164" to="168">شدند</token>
      <token xml:id="token38" from="168" to="169">.</token>
    </s>
    <s>
      <token xml:id="token39" from="170" to="178">استاندار</token>
      <token xml:id="token40" from="179" to="181">در</token>
      <token xml:id="token41" from="182" to="187">جلسهٔ</token>
      <token xml:id="token42" from="188" to="193">امروز</token>
      <token xml:id="token43" from="194" to="199">دستور</token>
      <token xml:id="token44" from="200" to="203">داد</token>
      <token xml:id="token45" from="204" to="206">که</token>
      <token xml:id="token46" from="207" to="214">مهندسان</token>
      <token xml:id="token47" from="215" to="225">ساختمان‌ها</token>
      <token xml:id="token48" from="226" to="228">را</token>
      <token xml:id="token49" from="229" to="235">بازرسی</token>
      <token xml:id="token50" from="236" to="240">کنند</token>
      <token xml:id="token51" from="240" to="241">.</token>
    </s>
    <s>
      <token xml:id="token52" from="242" to="248">بازرسی</token>
      <token xml:id="token53" from="249" to="251">از</token>
      <token xml:id="token54" from="252" to="255">روز</token>
      <token xml:id="token55" from="256" to="262">یکشنبه</token>
      <token xml:id="token56" from="263" to="267">آغاز</token>
      <token xml:id="token57" from="268" to="274">می‌شود</token>
      <token xml:id="token58" from="274" to="275">.</token>
    </s>
  </tokens>
  <TIMEX3 xml:id="t0" type="DATE" value="2024-02-22" functionInDocument="CREATION_TIME" calendar="JALALI" calendarValue="1402-12-03"/>
  <TIMEX3 xml:id="t1" target="#token1 #token2" text="بامداد دیروز" type="TIME" value="2024-02-21TMO" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <EVENT xml:id="e1" target="#token3" text="زمین‌لرزه‌ای" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e2" target="#token6 #token7" text="رخ داد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e3" target="#token12" text="شنیدند" class="PERCEPTION" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A verb"/>
  <EVENT xml:id="e4" target="#token16 #token17" text="بیرون دویدند" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <TIMEX3 xml:id="t2" target="#token20 #token21" text="دو ساعت" type="DURATION" value="PT2H" pt_origin="rule" pt_confirmed="false" pt_reason="A length of time"/>
  <EVENT xml:id="e5" target="#token22 #token23" text="قطع شد" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e6" target="#token27 #token29" text="آسیب ندید" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="NEG" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s1" target="#token31 #token32" text="پس از" pt_origin="rule" pt_confirmed="false" pt_reason="Says that one thing comes after another"/>
  <EVENT xml:id="e7" target="#token33" text="زلزله" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e8" target="#token36 #token37" text="تعطیل شدند" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s2" target="#token40" text="در" pt_origin="rule" pt_confirmed="false" pt_reason="Says when, or during what, something happens"/>
  <EVENT xml:id="e9" target="#token41" text="جلسهٔ" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <TIMEX3 xml:id="t3" target="#token42" text="امروز" type="DATE" value="2024-02-22" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <EVENT xml:id="e10" target="#token43 #token44" text="دستور داد" class="I_ACTION" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e11" target="#token49 #token50" text="بازرسی کنند" class="OCCURRENCE" pos="VERB" tense="PRESENT" aspect="NONE" mood="SUBJUNCTIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e12" target="#token52" text="بازرسی" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A predicative noun: it makes compound verbs"/>
  <SIGNAL xml:id="s3" target="#token53" text="از" pt_origin="rule" pt_confirmed="false" pt_reason="Says when something starts"/>
  <TIMEX3 xml:id="t4" target="#token54 #token55" text="روز یکشنبه" type="DATE" value="2024-02-25" pt_origin="rule" pt_confirmed="false" pt_reason="Placed near the creation date, by the tense of its verb"/>
  <EVENT xml:id="e13" target="#token56 #token57" text="آغاز می‌شود" class="ASPECTUAL" pos="VERB" tense="PRESENT" aspect="IMPERFECTIVE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <TLINK xml:id="l1" timeID="#t1" relatedToEvent="#e2" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l2" eventID="#e1" relatedToEvent="#e2" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="the meaning of the governing event"/>
  <TLINK xml:id="l3" eventID="#e2" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
  <TLINK xml:id="l4" eventID="#e2" relatedToEvent="#e3" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l5" eventID="#e3" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l6" eventID="#e3" relatedToEvent="#e4" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l7" eventID="#e3" relatedToEvent="#e5" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l8" timeID="#t2" relatedToEvent="#e5" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l9" eventID="#e5" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l10" eventID="#e5" relatedToEvent="#e6" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l11" eventID="#e5" relatedToEvent="#e8" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l12" eventID="#e7" relatedToEvent="#e8" relType="BEFORE" signalID="#s1" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l13" eventID="#e8" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l14" eventID="#e9" relatedToTime="#t3" relType="IS_INCLUDED" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l15" eventID="#e8" relatedToEvent="#e10" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l16" eventID="#e9" relatedToEvent="#e10" relType="INCLUDES" signalID="#s2" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l17" eventID="#e10" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l18" eventID="#e10" relatedToEvent="#e11" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the class of the governing event"/>
  <TLINK xml:id="l19" eventID="#e10" relatedToEvent="#e13" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="their tenses"/>
  <TLINK xml:id="l20" eventID="#e12" relatedToEvent="#e13" relType="BEGUN_BY" pt_origin="rule" pt_confirmed="false" pt_reason="the meaning of the governing event"/>
  <TLINK xml:id="l21" timeID="#t4" relatedToEvent="#e13" relType="BEGINS" signalID="#s3" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l22" eventID="#e13" relatedToTime="#t0" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
</isoTimeML>
