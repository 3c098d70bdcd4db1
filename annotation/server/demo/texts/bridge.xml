<?xml version="1.0" encoding="UTF-8"?>
<isoTimeML xml:lang="en" name="bridge">
  <meta name="title">The old bridge reopens</meta>
  <TEXT xml:space="preserve">The old stone bridge reopened on Tuesday after two years of repairs. A flood had damaged its arches in March 2022.
The mayor said yesterday that engineers will inspect the bridge every month. Before the ceremony began, hundreds of people walked across it.
The council plans to build a second crossing next year.
</TEXT>
  <tokens>
    <s>
      <token xml:id="token1" from="0" to="3">The</token>
      <token xml:id="token2" from="4" to="7">old</token>
      <token xml:id="token3" from="8" to="13">stone</token>
      <token xml:id="token4" from="14" to="20">bridge</token>
      <token xml:id="token5" from="21" to="29">reopened</token>
      <token xml:id="token6" from="30" to="32">on</token>
      <token xml:id="token7" from="33" to="40">Tuesday</token>
      <token xml:id="token8" from="41" to="46">after</token>
      <token xml:id="token9" from="47" to="50">two</token>
      <token xml:id="token10" from="51" to="56">years</token>
      <token xml:id="token11" from="57" to="59">of</token>
      <token xml:id="token12" from="60" to="67">repairs</token>
      <token xml:id="token13" from="67" to="68">.</token>
    </s>
    <s>
      <token xml:id="token14" from="69" to="70">A</token>
      <token xml:id="token15" from="71" to="76">flood</token>
      <token xml:id="token16" from="77" to="80">had</token>
      <token xml:id="token17" from="81" to="88">damaged</token>
      <token xml:id="token18" from="89" to="92">its</token>
      <token xml:id="token19" from="93" to="99">arches</token>
      <token xml:id="token20" from="100" to="102">in</token>
      <token xml:id="token21" from="103" to="108">March</token>
      <token xml:id="token22" from="109" to="113">2022</token>
      <token xml:id="token23" from="113" to="114">.</token>
    </s>
    <s>
      <token xml:id="token24" from="115" to="118">The</token>
      <token xml:id="token25" from="119" to="124">mayor</token>
      <token xml:id="token26" from="125" to="129">said</token>
      <token xml:id="token27" from="130" to="139">yesterday</token>
      <token xml:id="token28" from="140" to="144">that</token>
      <token xml:id="token29" from="145" to="154">engineers</token>
      <token xml:id="token30" from="155" to="159">will</token>
      <token xml:id="token31" from="160" to="167">inspect</token>
      <token xml:id="token32" from="168" to="171">the</token>
      <token xml:id="token33" from="172" to="178">bridge</token>
      <token xml:id="token34" from="179" to="184">every</token>
      <token xml:id="token35" from="185" to="190">month</token>
      <token xml:id="token36" from="190" to="191">.</token>
    </s>
    <s>
      <token xml:id="token37" from="192" to="198">Before</token>
      <token xml:id="token38" from="199" to="202">the</token>
      <token xml:id="token39" from="203" to="211">ceremony</token>
      <token xml:id="token40" from="212" to="217">began</token>
      <token xml:id="token41" from="217" to="218">,</token>
      <token xml:id="token42" from="219" to="227">hundreds</token>
      <token xml:id="token43" from="228" to="230">of</token>
      <token xml:id="token44" from="231" to="237">people</token>
      <token xml:id="token45" from="238" to="244">walked</token>
      <token xml:id="token46" from="245" to="251">across</token>
      <token xml:id="token47" from="252" to="254">it</token>
      <token xml:id="token48" from="254" to="255">.</token>
    </s>
    <s>
      <token xml:id="token49" from="256" to="259">The</token>
      <token xml:id="token50" from="260" to="267">council</token>
      <token xml:id="token51" from="268" to="273">plans</token>
      <token xml:id="token52" from="274" to="276">to</token>
      <token xml:id="token53" from="277" to="282">build</token>
      <token xml:id="token54" from="283" to="284">a</token>
      <token xml:id="token55" from="285" to="291">second</token>
      <token xml:id="token56" from="292" to="300">crossing</token>
      <token xml:id="token57" from="301" to="305">next</token>
      <token xml:id="token58" from="306" to="310">year</token>
      <token xml:id="token59" from="310" to="311">.</token>
    </s>
  </tokens>
  <TIMEX3 xml:id="t0" type="DATE" value="2024-03-14" functionInDocument="CREATION_TIME"/>
</isoTimeML>
