<?xml version="1.0" encoding="UTF-8"?>
<isoTimeML xml:lang="fa" name="festival">
  <meta name="title">جشنوارهٔ فیلم کوتاه</meta>
  <TEXT xml:space="preserve">جشنوارهٔ فیلم کوتاه از ۱۲ اردیبهشت در اصفهان برگزار می‌شود و پنج روز ادامه خواهد داشت.
دبیر جشنواره دیروز گفت که داوران سیصد فیلم را دیده‌اند و چهل فیلم را برگزیده‌اند. او افزود که جشنواره کمک بزرگی به فیلم‌سازان جوان خواهد کرد.
پس از نمایش هر فیلم، کارگردان با تماشاگران گفت و گو می‌کند. برندگان در مراسم پایانی معرفی خواهند شد.
</TEXT>
  <tokens>
    <s>
      <token xml:id="token1" from="0" to="8">جشنوارهٔ</token>
      <token xml:id="token2" from="9" to="13">فیلم</token>
      <token xml:id="token3" from="14" to="19">کوتاه</token>
      <token xml:id="token4" from="20" to="22">از</token>
      <token xml:id="token5" from="23" to="25">۱۲</token>
      <token xml:id="token6" from="26" to="34">اردیبهشت</token>
      <token xml:id="token7" from="35" to="37">در</token>
      <token xml:id="token8" from="38" to="44">اصفهان</token>
      <token xml:id="token9" from="45" to="51">برگزار</token>
      <token xml:id="token10" from="52" to="58">می‌شود</token>
      <token xml:id="token11" from="59" to="60">و</token>
      <token xml:id="token12" from="61" to="64">پنج</token>
      <token xml:id="token13" from="65" to="68">روز</token>
      <token xml:id="token14" from="69" to="74">ادامه</token>
      <token xml:id="token15" from="75" to="80">خواهد</token>
      <token xml:id="token16" from="81" to="85">داشت</token>
      <token xml:id="token17" from="85" to="86">.</token>
    </s>
    <s>
      <token xml:id="token18" from="87" to="91">دبیر</token>
      <token xml:id="token19" from="92" to="99">جشنواره</token>
      <token xml:id="token20" from="100" to="105">دیروز</token>
      <token xml:id="token21" from="106" to="109">گفت</token>
      <token xml:id="token22" from="110" to="112">که</token>
      <token xml:id="token23" from="113" to="119">داوران</token>
      <token xml:id="token24" from="120" to="124">سیصد</token>
      <token xml:id="token25" from="125" to="129">فیلم</token>
      <token xml:id="token26" from="130" to="132">را</token>
      <token xml:id="token27" from="133" to="141">دیده‌اند</token>
      <token xml:id="token28" from="142" to="143">و</token>
      <token xml:id="token29" from="144" to="147">چهل</token>
      <token xml:id="token30" from="148" to="152">فیلم</token>
      <token xml:id="token31" from="153" to="155">را</token>
      <token xml:id="token32" from="156" to="167">برگزیده‌اند</token>
      <token xml:id="token33" from="167" to="168">.</token>
    </s>
    <s>
      <token xml:id="token34" from="169" to="171">او</token>
      <token xml:id="token35" from="172" to="177">افزود</token>
      <token xml:id="token36" from="178" to="180">که</token>
      <token xml:id="token37" from="181" to="188">جشنواره</token>
      <token xml:id="token38" from="189" to="192">کمک</token>
      <token xml:id="token39" from="193" to="198">بزرگی</token>
      <token xml:id="token40" from="199" to="201">به</token>
      <token xml:id="token41" from="202" to="212">فیلم‌سازان</token>
      <token xml:id="token42" from="213" to="217">جوان</token>
      <token xml:id="token43" from="218" to="223">خواهد</token>
      <token xml:id="token44" from="224" to="227">کرد</token>
      <token xml:id="token45" from="227" to="228">.</token>
    </s>
    <s>
      <token xml:id="token46" from="229" to="231">پس</token>
      <token xml:id="token47" from="232" to="234">از</token>
      <token xml:id="token48" from="235" to="240">نمایش</token>
      <token xml:id="token49" from="241" to="243">هر</token>
      <token xml:id="token50" from="244" to="248">فیلم</token>
      <token xml:id="token51" from="248" to="249">،</token>
      <token xml:id="token52" from="250" to="258">کارگردان</token>
      <token xml:id="token53" from="259" to="261">با</token>
      <token xml:id="token54" from="262" to="271">تماشاگران</token>
      <token xml:id="token55" from="272" to="275">گفت</token>
      <token xml:id="token56" from="276" to="277">و</token>
      <token xml:id="token57" from="278" to="280">گو</token>
      <token xml:id="token58" from="281" to="287">می‌کند</token>
      <token xml:id="token59" from="287" to="288">.</token>
    </s>
    <s>
      <token xml:id="token60" from="289" to="296">برندگان</token>
      <token xml:id="token61" from="297" to="299">در</token>
      <token xml:id="token62" from="300" to="305">مراسم</token>
      <token xml:id="token63" from="306" to="312">پایانی</token>
      <token xml:id="token64" from="313" to="318">معرفی</token>
      <token xml:id="token65" from="319" to="325">خواهند</token>
      <token xml:id="token66" from="326" to="328">شد</token>
      <token xml:id="token67" from="328" to="329">.</token>
    </s>
  </tokens>
  <TIMEX3 xml:id="t0" type="DATE" value="2024-04-29" functionInDocument="CREATION_TIME" calendar="JALALI" calendarValue="1403-02-10"/>
</isoTimeML>
