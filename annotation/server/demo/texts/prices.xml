<?xml version="1.0" encoding="UTF-8"?>
<isoTimeML xml:lang="fa" name="prices">
  <meta name="title">بهای زعفران</meta>
  <TEXT xml:space="preserve">بهای زعفران در ماه گذشته ده درصد افزایش یافت. خشکسالی موجب کاهش تولید شده است.
رئیس اتحادیه روز شنبه اعلام کرد که صادرات متوقف نخواهد شد. به گفتهٔ او، کشاورزان از دولت درخواست کرده‌اند که وام بدهد.
مجلس این طرح را پیش از نوروز بررسی و تصویب خواهد کرد. بازرگانان فکر می‌کنند که گرانی تا تابستان ادامه دارد.
</TEXT>
  <tokens>
    <s>
      <token xml:id="token1" from="0" to="4">بهای</token>
      <token xml:id="token2" from="5" to="11">زعفران</token>
      <token xml:id="token3" from="12" to="14">در</token>
      <token xml:id="token4" from="15" to="18">ماه</token>
      <token xml:id="token5" from="19" to="24">گذشته</token>
      <token xml:id="token6" from="25" to="27">ده</token>
      <token xml:id="token7" from="28" to="32">درصد</token>
      <token xml:id="token8" from="33" to="39">افزایش</token>
      <token xml:id="token9" from="40" to="44">یافت</token>
      <token xml:id="token10" from="44" to="45">.</token>
    </s>
    <s>
      <token xml:id="token11" from="46" to="53">خشکسالی</token>
      <token xml:id="token12" from="54" to="58">موجب</token>
      <token xml:id="token13" from="59" to="63">کاهش</token>
      <token xml:id="token14" from="64" to="69">تولید</token>
      <token xml:id="token15" from="70" to="73">شده</token>
      <token xml:id="token16" from="74" to="77">است</token>
      <token xml:id="token17" from="77" to="78">.</token>
    </s>
    <s>
      <token xml:id="token18" from="79" to="83">رئیس</token>
      <token xml:id="token19" from="84" to="91">اتحادیه</token>
      <token xml:id="token20" from="92" to="95">روز</token>
      <token xml:id="token21" from="96" to="100">شنبه</token>
      <token xml:id="token22" from="101" to="106">اعلام</token>
      <token xml:id="token23" from="107" to="110">کرد</token>
      <token xml:id="token24" from="111" to="113">که</token>
      <token xml:id="token25" from="114" to="120">صادرات</token>
      <token xml:id="token26" from="121" to="126">متوقف</token>
      <token xml:id="token27" from="127" to="133">نخواهد</token>
      <token xml:id="token28" from="134" to="136">شد</token>
      <token xml:id="token29" from="136" to="137">.</token>
    </s>
    <s>
      <token xml:id="token30" from="138" to="140">به</token>
      <token xml:id="token31" from="141" to="146">گفتهٔ</token>
      <token xml:id="token32" from="147" to="149">او</token>
      <token xml:id="token33" from="149" to="150">،</token>
      <token xml:id="token34" from="151" to="159">کشاورزان</token>
      <token xml:id="token35" from="160" to="162">از</token>
      <token xml:id="token36" from="163" to="167">دولت</token>
      <token xml:id="token37" from="168" to="175">درخواست</token>
      <token xml:id="token38" from="176" to="184">کرده‌اند</token>
      <token xml:id="token39" from="185" to="187">که</token>
      <token xml:id="token40" from="188" to="191">وام</token>
      <token xml:id="token41" from="192" to="196">بدهد</token>
      <token xml:id="token42" from="196" to="197">.</token>
    </s>
    <s>
      <token xml:id="token43" from="198" to="202">مجلس</token>
      <token xml:id="token44" from="203" to="206">این</token>
      <token xml:id="token45" from="207" to="210">طرح</token>
      <token xml:id="token46" from="211" to="213">را</token>
      <token xml:id="token47" from="214" to="217">پیش</token>
      <token xml:id="token48" from="218" to="220">از</token>
      <token xml:id="token49" from="221" to="226">نوروز</token>
      <token xml:id="token50" from="227" to="232">بررسی</token>
      <token xml:id="token51" from="233" to="234">و</token>
      <token xml:id="token52" from="235" to="240">تصویب</token>
      <token xml:id="token53" from="241" to="246">خواهد</token>
      <token xml:id="token54" from="247" to="250">کرد</token>
      <token xml:id="token55" from="250" to="251">.</token>
    </s>
    <s>
      <token xml:id="token56" from="252" to="261">بازرگانان</token>
      <token xml:id="token57" from="262" to="265">فکر</token>
      <token xml:id="token58" from="266" to="273">می‌کنند</token>
      <token xml:id="token59" from="274" to="276">که</token>
      <token xml:id="token60" from="277" to="282">گرانی</token>
      <token xml:id="token61" from="283" to="285">تا</token>
      <token xml:id="token62" from="286" to="293">تابستان</token>
      <token xml:id="token63" from="294" to="299">ادامه</token>
      <token xml:id="token64" from="300" to="304">دارد</token>
      <token xml:id="token65" from="304" to="305">.</token>
    </s>
  </tokens>
  <TIMEX3 xml:id="t0" type="DATE" value="2024-02-04" functionInDocument="CREATION_TIME" calendar="JALALI" calendarValue="1402-11-15"/>
  <SIGNAL xml:id="s1" target="#token3" text="در" pt_origin="rule" pt_confirmed="false" pt_reason="Says when, or during what, something happens"/>
  <TIMEX3 xml:id="t1" target="#token4 #token5" text="ماه گذشته" type="DATE" value="2024-01" calendar="JALALI" calendarValue="1402-10" pt_origin="rule" pt_confirmed="false" pt_reason="Counted from the creation date"/>
  <EVENT xml:id="e1" target="#token8 #token9" text="افزایش یافت" class="OCCURRENCE" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e2" target="#token11" text="خشکسالی" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e3" target="#token12 #token15 #token16" text="موجب شده است" class="OCCURRENCE" pos="VERB" tense="PRESENT" aspect="PERFECTIVE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e4" target="#token13" text="کاهش" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A predicative noun: it makes compound verbs"/>
  <EVENT xml:id="e5" target="#token14" text="تولید" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A predicative noun: it makes compound verbs"/>
  <TIMEX3 xml:id="t2" target="#token20 #token21" text="روز شنبه" type="DATE" value="2024-02-03" pt_origin="rule" pt_confirmed="false" pt_reason="Placed near the creation date, by the tense of its verb"/>
  <EVENT xml:id="e6" target="#token22 #token23" text="اعلام کرد" class="REPORTING" pos="VERB" tense="PAST" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e7" target="#token25" text="صادرات" class="OCCURRENCE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e8" target="#token26 #token27 #token28" text="متوقف نخواهد شد" class="ASPECTUAL" pos="VERB" tense="FUTURE" aspect="NONE" mood="INDICATIVE" polarity="NEG" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e9" target="#token31" text="گفتهٔ" class="REPORTING" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a happening"/>
  <EVENT xml:id="e10" target="#token37 #token38" text="درخواست کرده‌اند" class="I_ACTION" pos="VERB" tense="PRESENT" aspect="PERFECTIVE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e11" target="#token40 #token41" text="وام بدهد" class="OCCURRENCE" pos="VERB" tense="PRESENT" aspect="NONE" mood="SUBJUNCTIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <SIGNAL xml:id="s2" target="#token47 #token48" text="پیش از" pt_origin="rule" pt_confirmed="false" pt_reason="Says that one thing comes before another"/>
  <TIMEX3 xml:id="t3" target="#token49" text="نوروز" type="DATE" value="2024-03-20" calendar="JALALI" calendarValue="1403-01-01" pt_origin="rule" pt_confirmed="false" pt_reason="Placed near the creation date, by the tense of its verb"/>
  <EVENT xml:id="e12" target="#token50" text="بررسی" class="OCCURRENCE" pos="VERB" tense="FUTURE" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="It shares the light verb that follows"/>
  <EVENT xml:id="e13" target="#token52 #token53 #token54" text="تصویب خواهد کرد" class="OCCURRENCE" pos="VERB" tense="FUTURE" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e14" target="#token57 #token58" text="فکر می‌کنند" class="I_STATE" pos="VERB" tense="PRESENT" aspect="IMPERFECTIVE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <EVENT xml:id="e15" target="#token60" text="گرانی" class="STATE" pos="NOUN" tense="NONE" aspect="NONE" mood="NONE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A noun that names a passing state"/>
  <SIGNAL xml:id="s3" target="#token61" text="تا" pt_origin="rule" pt_confirmed="false" pt_reason="Says when something ends"/>
  <TIMEX3 xml:id="t4" target="#token62" text="تابستان" type="DATE" value="2024-SU" calendar="JALALI" calendarValue="1403-SU" pt_origin="rule" pt_confirmed="false" pt_reason="Placed near the creation date, by the tense of its verb"/>
  <EVENT xml:id="e16" target="#token63 #token64" text="ادامه دارد" class="ASPECTUAL" pos="VERB" tense="PRESENT" aspect="NONE" mood="INDICATIVE" polarity="POS" pt_origin="rule" pt_confirmed="false" pt_reason="A compound verb, with its non-verbal element"/>
  <TLINK xml:id="l1" timeID="#t1" relatedToEvent="#e1" relType="INCLUDES" signalID="#s1" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l2" eventID="#e1" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
  <TLINK xml:id="l3" eventID="#e1" relatedToEvent="#e3" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l4" eventID="#e2" relatedToEvent="#e3" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="the meaning of the governing event"/>
  <TLINK xml:id="l5" eventID="#e3" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l6" eventID="#e3" relatedToEvent="#e4" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="the meaning of the governing event"/>
  <TLINK xml:id="l7" eventID="#e4" relatedToEvent="#e5" relType="SIMULTANEOUS" pt_origin="rule" pt_confirmed="false" pt_reason="one event governs the other"/>
  <TLINK xml:id="l8" eventID="#e3" relatedToEvent="#e6" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l9" timeID="#t2" relatedToEvent="#e6" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the time dates the event"/>
  <TLINK xml:id="l10" eventID="#e6" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its date"/>
  <TLINK xml:id="l11" eventID="#e6" relatedToEvent="#e8" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the tense of what is reported"/>
  <TLINK xml:id="l12" eventID="#e7" relatedToEvent="#e8" relType="ENDED_BY" pt_origin="rule" pt_confirmed="false" pt_reason="the meaning of the governing event"/>
  <TLINK xml:id="l13" eventID="#e6" relatedToEvent="#e10" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l14" eventID="#e9" relatedToEvent="#e10" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="the meaning of the governing event"/>
  <TLINK xml:id="l15" eventID="#e10" relatedToTime="#t0" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l16" eventID="#e10" relatedToEvent="#e11" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the class of the governing event"/>
  <TLINK xml:id="l17" eventID="#e10" relatedToEvent="#e13" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="their tenses"/>
  <TLINK xml:id="l18" timeID="#t3" relatedToEvent="#e13" relType="AFTER" signalID="#s2" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
  <TLINK xml:id="l19" eventID="#e12" relatedToEvent="#e13" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the order of the text"/>
  <TLINK xml:id="l20" eventID="#e13" relatedToTime="#t0" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l21" eventID="#e13" relatedToEvent="#e14" relType="AFTER" pt_origin="rule" pt_confirmed="false" pt_reason="their tenses"/>
  <TLINK xml:id="l22" eventID="#e14" relatedToTime="#t0" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="its tense"/>
  <TLINK xml:id="l23" eventID="#e14" relatedToEvent="#e16" relType="BEFORE" pt_origin="rule" pt_confirmed="false" pt_reason="the class of the governing event"/>
  <TLINK xml:id="l24" eventID="#e15" relatedToEvent="#e16" relType="INCLUDES" pt_origin="rule" pt_confirmed="false" pt_reason="the meaning of the governing event"/>
  <TLINK xml:id="l25" timeID="#t4" relatedToEvent="#e16" relType="ENDS" signalID="#s3" pt_origin="rule" pt_confirmed="false" pt_reason="the signal"/>
</isoTimeML>
