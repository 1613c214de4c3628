<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>undertone::AdjudicationTab</name>
    <message numerus="yes">
        <source>%Ln label(s) in this queue.</source>
        <translation>
            <numerusform>%Ln label in this queue.</numerusform>
            <numerusform>%Ln labels in this queue.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::AgreementTab</name>
    <message numerus="yes">
        <source>%1 and %2: %Ln case(s). Click to read.</source>
        <translation>
            <numerusform>%1 and %2: %Ln case. Click to read.</numerusform>
            <numerusform>%1 and %2: %Ln cases. Click to read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::AnalysisPanel</name>
    <message numerus="yes">
        <source>%n respondent(s)</source>
        <translation>
            <numerusform>%n respondent</numerusform>
            <numerusform>%n respondents</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::AnalysisRadar</name>
    <message numerus="yes">
        <source>%Ln match(s)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::CodebookTab</name>
    <message numerus="yes">
        <source>%Ln label(s) with an old code…</source>
        <translation>
            <numerusform>%Ln label with an old code…</numerusform>
            <numerusform>%Ln labels with an old code…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::ColumnRoles</name>
    <message numerus="yes">
        <source>%Ln more column(s) keep the roles that were proposed.</source>
        <translation>
            <numerusform>%Ln more column keeps the role that was proposed.</numerusform>
            <numerusform>%Ln more columns keep the roles that were proposed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::ComparePage</name>
    <message numerus="yes">
        <source>%n set(s)</source>
        <translation>
            <numerusform>%n set</numerusform>
            <numerusform>%n sets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n respondent(s)</source>
        <translation>
            <numerusform>%n respondent</numerusform>
            <numerusform>%n respondents</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::ConversationsPage</name>
    <message numerus="yes">
        <source>Two respondents with the same %Ln simulated person(s)</source>
        <translation>
            <numerusform>Two respondents with the same %Ln simulated person</numerusform>
            <numerusform>Two respondents with the same %Ln simulated people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln conversation(s) with a simulated person</source>
        <translation>
            <numerusform>%Ln conversation with a simulated person</numerusform>
            <numerusform>%Ln conversations with a simulated person</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::CurveFigure</name>
    <message numerus="yes">
        <source>Simulated emotion in %Ln conversation(s), with the mean</source>
        <translation>
            <numerusform>Simulated emotion in %Ln conversation, with the mean</numerusform>
            <numerusform>Simulated emotion in %Ln conversations, with the mean</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean simulated emotion in %Ln conversation(s)</source>
        <translation>
            <numerusform>Mean simulated emotion in %Ln conversation</numerusform>
            <numerusform>Mean simulated emotion in %Ln conversations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean %L1, with %n still going</source>
        <translation>
            <numerusform>Mean %L1, with %n still going</numerusform>
            <numerusform>Mean %L1, with %n still going</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::Desk</name>
    <message numerus="yes">
        <source>Added %Ln case(s) to the queue. Items with the same text and person make one case.</source>
        <translation>
            <numerusform>Added %Ln case to the queue. Items with the same text and person make one case.</numerusform>
            <numerusform>Added %Ln cases to the queue. Items with the same text and person make one case.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::ItemsPage</name>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s)</source>
        <translation>
            <numerusform>%L1 of %Ln item</numerusform>
            <numerusform>%L1 of %Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This adds %Ln item(s) to the round “%1”. To label a part of them, draw a sample on the Agreement page.</source>
        <translation>
            <numerusform>This adds %Ln item to the round “%1”. To label a part of them, draw a sample on the Agreement page.</numerusform>
            <numerusform>This adds %Ln items to the round “%1”. To label a part of them, draw a sample on the Agreement page.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::LabelPage</name>
    <message numerus="yes">
        <source>%L1 of %Ln case(s) fully labelled</source>
        <translation>
            <numerusform>%L1 of %Ln case fully labelled</numerusform>
            <numerusform>%L1 of %Ln cases fully labelled</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::PresentPage</name>
    <message numerus="yes">
        <source>A talk in %n scene(s)</source>
        <translation>
            <numerusform>A talk in %n scene</numerusform>
            <numerusform>A talk in %n scenes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::ReliabilityTab</name>
    <message numerus="yes">
        <source>%n rater(s)</source>
        <translation>
            <numerusform>%n rater</numerusform>
            <numerusform>%n raters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2, on %Ln case(s)</source>
        <translation>
            <numerusform>%1 and %2, on %Ln case</numerusform>
            <numerusform>%1 and %2, on %Ln cases</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::RoundsTab</name>
    <message numerus="yes">
        <source>%Ln case(s).</source>
        <translation>
            <numerusform>%Ln case.</numerusform>
            <numerusform>%Ln cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rater(s), with every case.</source>
        <translation>
            <numerusform>%n rater, with every case.</numerusform>
            <numerusform>%n raters, with every case.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resolve %Ln conflict(s)…</source>
        <translation>
            <numerusform>Resolve %Ln conflict…</numerusform>
            <numerusform>Resolve %Ln conflicts…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shared among %n rater(s). A case goes to %1 of them, %2% of the cases go to all, and %3% come twice.</source>
        <translation>
            <numerusform>Given to %n rater. A case goes to %1, %2% of the cases go to all, and %3% come twice.</numerusform>
            <numerusform>Shared among %n raters. A case goes to %1 of them, %2% of the cases go to all, and %3% come twice.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::RunsPage</name>
    <message numerus="yes">
        <source>%Ln run(s), imported ones included</source>
        <translation>
            <numerusform>%Ln run, imported ones included</numerusform>
            <numerusform>%Ln runs, imported ones included</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read the stored replies again, which changed %Ln result(s).</source>
        <translation>
            <numerusform>Read the stored replies again, which changed %Ln result.</numerusform>
            <numerusform>Read the stored replies again, which changed %Ln results.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::ScoreFigure</name>
    <message numerus="yes">
        <source>%Ln persona(s)</source>
        <translation>
            <numerusform>%Ln persona</numerusform>
            <numerusform>%Ln personas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::SessionPage</name>
    <message numerus="yes">
        <source>%Ln episode(s) to read.</source>
        <translation>
            <numerusform>%Ln episode to read.</numerusform>
            <numerusform>%Ln episodes to read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::Stage</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::Tr</name>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln row to %1.</numerusform>
            <numerusform>Wrote %Ln rows to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row is cut off, has a stray quotation mark, or does not fit the header’s %n column(s).</source>
        <translation>
            <numerusform>The row is cut off, has a stray quotation mark, or does not fit the header’s %n column.</numerusform>
            <numerusform>The row is cut off, has a stray quotation mark, or does not fit the header’s %n columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) had no text. The transcript flags each.</source>
        <translation>
            <numerusform>%n reply had no text. The transcript flags each.</numerusform>
            <numerusform>%n replies had no text. The transcript flags each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln response(s)</source>
        <translation>
            <numerusform>%Ln response</numerusform>
            <numerusform>%Ln responses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The study already had %Ln record(s).</source>
        <translation>
            <numerusform>The study already had %Ln record.</numerusform>
            <numerusform>The study already had %Ln records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) came up.</source>
        <translation>
            <numerusform>%Ln problem came up.</numerusform>
            <numerusform>%Ln problems came up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2 finished %3 of %Ln response(s).</source>
        <translation>
            <numerusform>%1 on %2 finished %3 of %Ln response.</numerusform>
            <numerusform>%1 on %2 finished %3 of %Ln responses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n respondent(s) shown</source>
        <translation>
            <numerusform>%1 of %n respondent shown</numerusform>
            <numerusform>%1 of %n respondents shown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2 on %n item(s), too few for an interval.</source>
        <translation>
            <numerusform>%1 scores %2 on %n item, too few for an interval.</numerusform>
            <numerusform>%1 scores %2 on %n items, too few for an interval.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2 on %Ln item(s).</source>
        <translation>
            <numerusform>%1 scores %2 on %Ln item.</numerusform>
            <numerusform>%1 scores %2 on %Ln items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>…and %Ln more.</source>
        <translation>
            <numerusform>…and %Ln more.</numerusform>
            <numerusform>…and %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drew %Ln case(s) for “%1”.</source>
        <translation>
            <numerusform>Drew %Ln case for “%1”.</numerusform>
            <numerusform>Drew %Ln cases for “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln label</numerusform>
            <numerusform>%Ln labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %1 from %n file(s).</source>
        <translation>
            <numerusform>Added %1 from %n file.</numerusform>
            <numerusform>Added %1 from %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out until recoded: %Ln label(s).</source>
        <translation>
            <numerusform>Left out until recoded: %Ln label.</numerusform>
            <numerusform>Left out until recoded: %Ln labels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The set also keeps %Ln earlier item(s) that these labels no longer give. Use a new set for a test without them.</source>
        <translation>
            <numerusform>The set also keeps %Ln earlier item that these labels no longer give. Use a new set for a test without them.</numerusform>
            <numerusform>The set also keeps %Ln earlier items that these labels no longer give. Use a new set for a test without them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln new or changed label(s).</source>
        <translation>
            <numerusform>Merged %Ln new or changed label.</numerusform>
            <numerusform>Merged %Ln new or changed labels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merging would bring %Ln new or changed label(s). Nothing has been changed yet.</source>
        <translation>
            <numerusform>Merging would bring %Ln new or changed label. Nothing has been changed yet.</numerusform>
            <numerusform>Merging would bring %Ln new or changed labels. Nothing has been changed yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two copies of a packet changed %Ln label(s) in different ways. Both values are kept until you choose, under Rounds on the Agreement page.</source>
        <translation>
            <numerusform>Two copies of a packet changed %Ln label in different ways. Both values are kept until you choose, under Rounds on the Agreement page.</numerusform>
            <numerusform>Two copies of a packet changed %Ln labels in different ways. Both values are kept until you choose, under Rounds on the Agreement page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln turn(s), at most one from each of %1 conversations in %2, at random with seed %3.</source>
        <translation>
            <numerusform>We drew %Ln turn, at most one from each of %1 conversations in %2, at random with seed %3.</numerusform>
            <numerusform>We drew %Ln turns, at most one from each of %1 conversations in %2, at random with seed %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln text(s) from %1 in %2, at random with seed %3.</source>
        <translation>
            <numerusform>We drew %Ln text from %1 in %2, at random with seed %3.</numerusform>
            <numerusform>We drew %Ln texts from %1 in %2, at random with seed %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round held %Ln case(s) [how they were chosen].</source>
        <translation>
            <numerusform>The round held %Ln case [how they were chosen].</numerusform>
            <numerusform>The round held %Ln cases [how they were chosen].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rater(s) [who they were, their languages, training and pay] used the codebook “%1” (version %2).</source>
        <translation>
            <numerusform>%n rater [who they were, their languages, training and pay] used the codebook “%1” (version %2).</numerusform>
            <numerusform>%n raters [who they were, their languages, training and pay] used the codebook “%1” (version %2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln case(s), %1 had labels from two or more raters, and %2 from all.</source>
        <translation>
            <numerusform>Of %Ln case, %1 had labels from two or more raters, and %2 from all.</numerusform>
            <numerusform>Of %Ln cases, %1 had labels from two or more raters, and %2 from all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a practice round of %Ln case(s) with feedback, %1 of the %2 who finished it reached the pass mark of %3% (scores from %4% to %5%).</source>
        <translation>
            <numerusform>In a practice round of %Ln case with feedback, %1 of the %2 who finished it reached the pass mark of %3% (scores from %4% to %5%).</numerusform>
            <numerusform>In a practice round of %Ln cases with feedback, %1 of the %2 who finished it reached the pass mark of %3% (scores from %4% to %5%).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln case(s) shown a second time without notice, raters matched %1% of their first answers.</source>
        <translation>
            <numerusform>On %Ln case shown a second time without notice, raters matched %1% of their first answers.</numerusform>
            <numerusform>On %Ln cases shown a second time without notice, raters matched %1% of their first answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raters skipped a case %Ln time(s).</source>
        <translation>
            <numerusform>Raters skipped a case %Ln time.</numerusform>
            <numerusform>Raters skipped a case %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln persona(s), since a background spells out the hidden need.</source>
        <translation>
            <numerusform>Left out %Ln persona, since a background spells out the hidden need.</numerusform>
            <numerusform>Left out %Ln personas, since a background spells out the hidden need.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln case(s) without a key. The lead’s own labels in this round are the key.</source>
        <translation>
            <numerusform>Left out %Ln case without a key. The lead’s own labels in this round are the key.</numerusform>
            <numerusform>Left out %Ln cases without a key. The lead’s own labels in this round are the key.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A practice round and a main round share the persona or story of %Ln case(s).</source>
        <translation>
            <numerusform>A practice round and a main round share the persona or story of %Ln case.</numerusform>
            <numerusform>A practice round and a main round share the persona or story of %Ln cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody gets two turns of one conversation, which leaves %Ln case(s) short of raters.</source>
        <translation>
            <numerusform>Nobody gets two turns of one conversation, which leaves %Ln case short of raters.</numerusform>
            <numerusform>Nobody gets two turns of one conversation, which leaves %Ln cases short of raters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n packet(s) of “%1”.</source>
        <translation>
            <numerusform>Wrote %n packet of “%1”.</numerusform>
            <numerusform>Wrote %n packets of “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practice and main rounds share no persona or story, which ruled out %Ln candidate(s).</source>
        <translation>
            <numerusform>Practice and main rounds share no persona or story, which ruled out %Ln candidate.</numerusform>
            <numerusform>Practice and main rounds share no persona or story, which ruled out %Ln candidates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln turn(s) in which the simulator’s scaffolding leaks into what was said.</source>
        <translation>
            <numerusform>Passed over %Ln turn in which the simulator’s scaffolding leaks into what was said.</numerusform>
            <numerusform>Passed over %Ln turns in which the simulator’s scaffolding leaks into what was said.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drew %Ln case(s).</source>
        <translation>
            <numerusform>Drew %Ln case.</numerusform>
            <numerusform>Drew %Ln cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read the stored replies again, which changed %Ln result(s).</source>
        <translation>
            <numerusform>Read the stored replies again, which changed %Ln result.</numerusform>
            <numerusform>Read the stored replies again, which changed %Ln results.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[Resolve the conflicts between copies of packets before publishing: %Ln label(s).]</source>
        <translation>
            <numerusform>[Resolve the conflicts between copies of packets before publishing: %Ln label.]</numerusform>
            <numerusform>[Resolve the conflicts between copies of packets before publishing: %Ln labels.]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2 is paused after %3 of %Ln response(s).</source>
        <translation>
            <numerusform>%1 on %2 is paused after %3 of %Ln response.</numerusform>
            <numerusform>%1 on %2 is paused after %3 of %Ln responses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln second(s) left</source>
        <translation>
            <numerusform>about %Ln second left</numerusform>
            <numerusform>about %Ln seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) left</source>
        <translation>
            <numerusform>about %Ln minute left</numerusform>
            <numerusform>about %Ln minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in %Ln request(s).</source>
        <translation>
            <numerusform>%1, in %Ln request.</numerusform>
            <numerusform>%1, in %Ln requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It asks for a wait of %Ln minute(s).</source>
        <translation>
            <numerusform>It asks for a wait of %Ln minute.</numerusform>
            <numerusform>It asks for a wait of %Ln minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It works, and lists %Ln model(s).</source>
        <translation>
            <numerusform>It works, and lists %Ln model.</numerusform>
            <numerusform>It works, and lists %Ln models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln item(s). %1</source>
        <translation>
            <numerusform>Added %Ln item. %1</numerusform>
            <numerusform>Added %Ln items. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln reply(s), %1% raised the person’s emotion and %2% lowered it.</source>
        <translation>
            <numerusform>Of %Ln reply, %1% raised the person’s emotion and %2% lowered it.</numerusform>
            <numerusform>Of %Ln replies, %1% raised the person’s emotion and %2% lowered it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Against %2, %1 wins %L3, ties %L4 and loses %L5 of %Ln case(s).</source>
        <translation>
            <numerusform>Against %2, %1 wins %L3, ties %L4 and loses %L5 of %Ln case.</numerusform>
            <numerusform>Against %2, %1 wins %L3, ties %L4 and loses %L5 of %Ln cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No respondent can be told from the next one down, in %n pair(s).</source>
        <translation>
            <numerusform>No respondent can be told from the next one down, in %n pair.</numerusform>
            <numerusform>No respondent can be told from the next one down, in %n pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n pair(s) of neighbours, these can be told apart: %1.</source>
        <translation>
            <numerusform>Of %n pair of neighbours, these can be told apart: %1.</numerusform>
            <numerusform>Of %n pairs of neighbours, these can be told apart: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These items have %n; baselines do not count, and people are not pooled with models.</source>
        <translation>
            <numerusform>These items have %n; baselines do not count, and people are not pooled with models.</numerusform>
            <numerusform>These items have %n; baselines do not count, and people are not pooled with models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s) were answered rightly by nobody.</source>
        <translation>
            <numerusform>%L1 of %Ln item were answered rightly by nobody.</numerusform>
            <numerusform>%L1 of %Ln items were answered rightly by nobody.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln distractor(s) draw under 5% of answers.</source>
        <translation>
            <numerusform>%L1 of %Ln distractor draw under 5% of answers.</numerusform>
            <numerusform>%L1 of %Ln distractors draw under 5% of answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Alpha reaches .70 in %1 of %n dimension(s).</source>
        <translation>
            <numerusform>Alpha reaches .70 in %1 of %n dimension.</numerusform>
            <numerusform>Alpha reaches .70 in %1 of %n dimensions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln pair(s), the judge decided %L1, tied %L2, and changed its mind with the order on %L3.</source>
        <translation>
            <numerusform>Of %Ln pair, the judge decided %L1, tied %L2, and changed its mind with the order on %L3.</numerusform>
            <numerusform>Of %Ln pairs, the judge decided %L1, tied %L2, and changed its mind with the order on %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 decided %2% of %Ln pair(s) alike.</source>
        <translation>
            <numerusform>%1 decided %2% of %Ln pair alike.</numerusform>
            <numerusform>%1 decided %2% of %Ln pairs alike.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out as malformed or failed: %Ln verdict(s).</source>
        <translation>
            <numerusform>Left out as malformed or failed: %Ln verdict.</numerusform>
            <numerusform>Left out as malformed or failed: %Ln verdicts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not yet judged: %Ln conversation(s).</source>
        <translation>
            <numerusform>Not yet judged: %Ln conversation.</numerusform>
            <numerusform>Not yet judged: %Ln conversations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out for a malformed verdict: %Ln pair(s).</source>
        <translation>
            <numerusform>Left out for a malformed verdict: %Ln pair.</numerusform>
            <numerusform>Left out for a malformed verdict: %Ln pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out because the request failed or was blocked: %Ln pair(s).</source>
        <translation>
            <numerusform>Left out because the request failed or was blocked: %Ln pair.</numerusform>
            <numerusform>Left out because the request failed or was blocked: %Ln pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Profiles need five models, so these %n have only their ranks on each axis.</source>
        <translation>
            <numerusform>Profiles need five models, so these %n have only their ranks on each axis.</numerusform>
            <numerusform>Profiles need five models, so these %n have only their ranks on each axis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgment(s)</source>
        <translation>
            <numerusform>%Ln judgment</numerusform>
            <numerusform>%Ln judgments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The item “%1” has %n question(s), so its answer needs as many letters, with commas between them.</source>
        <translation>
            <numerusform>The item “%1” has %n question, so its answer needs as many letters, with commas between them.</numerusform>
            <numerusform>The item “%1” has %n questions, so its answer needs as many letters, with commas between them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This needs scores, and %Ln response(s) here failed or were blocked. Retry them from the Runs page.</source>
        <translation>
            <numerusform>This needs scores, and %Ln response here failed or were blocked. Retry them from the Runs page.</numerusform>
            <numerusform>This needs scores, and %Ln responses here failed or were blocked. Retry them from the Runs page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln branched conversation(s)</source>
        <translation>
            <numerusform>%Ln branched conversation</numerusform>
            <numerusform>%Ln branched conversations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) in rounds</source>
        <translation>
            <numerusform>%Ln case in rounds</numerusform>
            <numerusform>%Ln cases in rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From github.com/%1, commit %2, %n file(s). Licence: %3. Cite: %4.</source>
        <translation>
            <numerusform>From github.com/%1, commit %2, %n file. Licence: %3. Cite: %4.</numerusform>
            <numerusform>From github.com/%1, commit %2, %n files. Licence: %3. Cite: %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This reads as %1, and %Ln record(s) would be skipped.</source>
        <translation>
            <numerusform>This reads as %1, and %Ln record would be skipped.</numerusform>
            <numerusform>This reads as %1, and %Ln records would be skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody could read %L1 of the %Ln episode(s) that had a reader.</source>
        <translation>
            <numerusform>Nobody could read %L1 of the %Ln episode that had a reader.</numerusform>
            <numerusform>Nobody could read %L1 of the %Ln episodes that had a reader.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln item(s), people lead by 50 points or more on %L1, and models on %L2.</source>
        <translation>
            <numerusform>Of %Ln item, people lead by 50 points or more on %L1, and models on %L2.</numerusform>
            <numerusform>Of %Ln items, people lead by 50 points or more on %L1, and models on %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) to label, in one request each.</source>
        <translation>
            <numerusform>%Ln case to label, in one request each.</numerusform>
            <numerusform>%Ln cases to label, in one request each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not sent, since their authors have not agreed to it: %Ln episode(s).</source>
        <translation>
            <numerusform>Not sent, since their authors have not agreed to it: %Ln episode.</numerusform>
            <numerusform>Not sent, since their authors have not agreed to it: %Ln episodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model labelled %Ln case(s).</source>
        <translation>
            <numerusform>The model labelled %Ln case.</numerusform>
            <numerusform>The model labelled %Ln cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since their authors have not agreed to publication: %Ln episode(s). Authors’ notes to themselves are in no report.</source>
        <translation>
            <numerusform>Left out, since their authors have not agreed to publication: %Ln episode. Authors’ notes to themselves are in no report.</numerusform>
            <numerusform>Left out, since their authors have not agreed to publication: %Ln episodes. Authors’ notes to themselves are in no report.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n packet(s) of the test. They hold no keys.</source>
        <translation>
            <numerusform>Wrote %n packet of the test. They hold no keys.</numerusform>
            <numerusform>Wrote %n packets of the test. They hold no keys.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 answered %Ln item(s) twice. The answers that came in first stand.</source>
        <translation>
            <numerusform>%1 answered %Ln item twice. The answers that came in first stand.</numerusform>
            <numerusform>%1 answered %Ln items twice. The answers that came in first stand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n respondent(s)</source>
        <translation>
            <numerusform>%n respondent</numerusform>
            <numerusform>%n respondents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The talk has %n scene(s).</source>
        <translation>
            <numerusform>The talk has %n scene.</numerusform>
            <numerusform>The talk has %n scenes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s) to translate, in one request each.</source>
        <translation>
            <numerusform>%Ln passage to translate, in one request each.</numerusform>
            <numerusform>%Ln passages to translate, in one request each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Translated %Ln passage(s).</source>
        <translation>
            <numerusform>Translated %Ln passage.</numerusform>
            <numerusform>Translated %Ln passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln rated curve(s), the least like the simulator’s is that of %1 for “%2”.</source>
        <translation>
            <numerusform>Of %Ln rated curve, the least like the simulator’s is that of %1 for “%2”.</numerusform>
            <numerusform>Of %Ln rated curves, the least like the simulator’s is that of %1 for “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n rater(s).</source>
        <translation>
            <numerusform>%1, with %n rater.</numerusform>
            <numerusform>%1, with %n raters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln response(s)</source>
        <translation>
            <numerusform>%1: %Ln response</numerusform>
            <numerusform>%1: %Ln responses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln item(s)</source>
        <translation>
            <numerusform>%1: %Ln item</numerusform>
            <numerusform>%1: %Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) of “%1” cannot be read.</source>
        <translation>
            <numerusform>%Ln value of “%1” cannot be read.</numerusform>
            <numerusform>%Ln values of “%1” cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out because they were cut off: %Ln reply(s).</source>
        <translation>
            <numerusform>Left out because they were cut off: %Ln reply.</numerusform>
            <numerusform>Left out because they were cut off: %Ln replies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since the same rater annotated the task again later: %Ln annotation(s).</source>
        <translation>
            <numerusform>Left out, since the same rater annotated the task again later: %Ln annotation.</numerusform>
            <numerusform>Left out, since the same rater annotated the task again later: %Ln annotations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out (%1): the column(s) %2.</source>
        <translation>
            <numerusform>Left out (%1): the column %2.</numerusform>
            <numerusform>Left out (%1): the columns %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out (%1): the line(s) %2.</source>
        <translation>
            <numerusform>Left out (%1): the line %2.</numerusform>
            <numerusform>Left out (%1): the lines %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average, %1 of %n respondent(s) clearly leave the person feeling better than at the start.</source>
        <translation>
            <numerusform>On average, %1 of %n respondent clearly leaves the person feeling better than at the start.</numerusform>
            <numerusform>On average, %1 of %n respondents clearly leave the person feeling better than at the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across %n respondent(s), length clearly goes with score: their rank correlation is %1.</source>
        <translation>
            <numerusform>Across %n respondent, length clearly goes with score: their rank correlation is %1.</numerusform>
            <numerusform>Across %n respondents, length clearly goes with score: their rank correlation is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across %n respondent(s), length and score have a rank correlation of %1, which cannot be told from 0.</source>
        <translation>
            <numerusform>Across %n respondent, length and score have a rank correlation of %1, which cannot be told from 0.</numerusform>
            <numerusform>Across %n respondents, length and score have a rank correlation of %1, which cannot be told from 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 order %n respondent(s) with a rank correlation of %3. The mean of the second’s scores minus the first’s is %4.</source>
        <translation>
            <numerusform>%1 and %2 order %n respondent with a rank correlation of %3. The mean of the second’s scores minus the first’s is %4.</numerusform>
            <numerusform>%1 and %2 order %n respondents with a rank correlation of %3. The mean of the second’s scores minus the first’s is %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell %1 from %2: the difference is %3, but it rests on unparsed replies. Among the %Ln item(s) that both answered, it is %4.</source>
        <translation>
            <numerusform>Cannot tell %1 from %2: the difference is %3, but it rests on unparsed replies. Among the %Ln item that both answered, it is %4.</numerusform>
            <numerusform>Cannot tell %1 from %2: the difference is %3, but it rests on unparsed replies. Among the %Ln items that both answered, it is %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln wrong answer(s), %1% took the shown emotion for the felt one; guessing among the wrong options would give %2%.</source>
        <translation>
            <numerusform>Of %Ln wrong answer, %1% took the shown emotion for the felt one; guessing among the wrong options would give %2%.</numerusform>
            <numerusform>Of %Ln wrong answers, %1% took the shown emotion for the felt one; guessing among the wrong options would give %2%.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clearly more often than guessing would, respondents take %1 for %2: in %Ln answer(s).</source>
        <translation>
            <numerusform>Clearly more often than guessing would, respondents take %1 for %2: in %Ln answer.</numerusform>
            <numerusform>Clearly more often than guessing would, respondents take %1 for %2: in %Ln answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln hidden-emotion case(s) fool more than half of the respondents. If they only guessed, about %2 would.</source>
        <translation>
            <numerusform>%L1 of %Ln hidden-emotion case fools more than half of the respondents. If they only guessed, about %2 would.</numerusform>
            <numerusform>%L1 of %Ln hidden-emotion cases fool more than half of the respondents. If they only guessed, about %2 would.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s) have a key that deserves a second look.</source>
        <translation>
            <numerusform>%L1 of %Ln item has a key that deserves a second look.</numerusform>
            <numerusform>%L1 of %Ln items have a key that deserves a second look.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clearly the commonest strategy is “%1”, in %2% of %Ln reply(s).</source>
        <translation>
            <numerusform>Clearly the commonest strategy is “%1”, in %2% of %Ln reply.</numerusform>
            <numerusform>Clearly the commonest strategy is “%1”, in %2% of %Ln replies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No one strategy is used clearly more than all the others. None is in over %1% of %Ln reply(s).</source>
        <translation>
            <numerusform>No one strategy is used clearly more than all the others. None is in over %1% of %Ln reply.</numerusform>
            <numerusform>No one strategy is used clearly more than all the others. None is in over %1% of %Ln replies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repetition is %1, and %2 of %n respondent(s) count as flexible.</source>
        <translation>
            <numerusform>Repetition is %1, and %2 of %n respondent counts as flexible.</numerusform>
            <numerusform>Repetition is %1, and %2 of %n respondents count as flexible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On the same %n variable(s), the mean alpha with people is %1.</source>
        <translation>
            <numerusform>On the same %n variable, the mean alpha with people is %1.</numerusform>
            <numerusform>On the same %n variables, the mean alpha with people is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The set had other items under the same ids, so %Ln item(s) got a suffix such as ~3fa2c1. Nothing was replaced.</source>
        <translation>
            <numerusform>The set had other items under the same ids, so %Ln item got a suffix such as ~3fa2c1. Nothing was replaced.</numerusform>
            <numerusform>The set had other items under the same ids, so %Ln items got a suffix such as ~3fa2c1. Nothing was replaced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln codebook(s)</source>
        <translation>
            <numerusform>%Ln codebook</numerusform>
            <numerusform>%Ln codebooks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a codebook of %Ln variable(s)</source>
        <translation>
            <numerusform>a codebook of %Ln variable</numerusform>
            <numerusform>a codebook of %Ln variables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln case</numerusform>
            <numerusform>%Ln cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rater(s)</source>
        <translation>
            <numerusform>%Ln rater</numerusform>
            <numerusform>%Ln raters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each case had up to %n rating(s) from raters whom the data do not name [who they were, their languages, training and pay].</source>
        <translation>
            <numerusform>Each case had up to %n rating from raters whom the data do not name [who they were, their languages, training and pay].</numerusform>
            <numerusform>Each case had up to %n ratings from raters whom the data do not name [who they were, their languages, training and pay].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Withdrawing removes %1 for good, from the study and its backups: their consents, their labels, %2 under that name, and %Ln episode(s) with all readings.</source>
        <translation>
            <numerusform>Withdrawing removes %1 for good, from the study and its backups: their consents, their labels, %2 under that name, and %Ln episode with all readings.</numerusform>
            <numerusform>Withdrawing removes %1 for good, from the study and its backups: their consents, their labels, %2 under that name, and %Ln episodes with all readings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) are replaced wherever text leaves the study, except in published sets.</source>
        <translation>
            <numerusform>%Ln name is replaced wherever text leaves the study, except in published sets.</numerusform>
            <numerusform>%Ln names are replaced wherever text leaves the study, except in published sets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raters are compared only where this variable applies for both, which leaves out %Ln label(s). The variable that it depends on shows the rest.</source>
        <translation>
            <numerusform>Raters are compared only where this variable applies for both, which leaves out %Ln label. The variable that it depends on shows the rest.</numerusform>
            <numerusform>Raters are compared only where this variable applies for both, which leaves out %Ln labels. The variable that it depends on shows the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln whole conversation(s) from %1 in %2, at random with seed %3.</source>
        <translation>
            <numerusform>We drew %Ln whole conversation from %1 in %2, at random with seed %3.</numerusform>
            <numerusform>We drew %Ln whole conversations from %1 in %2, at random with seed %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln turn(s) from %1 in %2, at random with seed %3.</source>
        <translation>
            <numerusform>We drew %Ln turn from %1 in %2, at random with seed %3.</numerusform>
            <numerusform>We drew %Ln turns from %1 in %2, at random with seed %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since they were edited or regenerated afterwards: %Ln message(s).</source>
        <translation>
            <numerusform>Left out, since it was edited or regenerated afterwards: %Ln message.</numerusform>
            <numerusform>Left out, since they were edited or regenerated afterwards: %Ln messages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since nothing is said in them: %Ln conversation(s).</source>
        <translation>
            <numerusform>Left out, since nothing is said in it: %Ln conversation.</numerusform>
            <numerusform>Left out, since nothing is said in them: %Ln conversations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since they overlap no turn: %Ln annotation(s) of the tier “%1”.</source>
        <translation>
            <numerusform>Left out, since it overlaps no turn: %Ln annotation of the tier “%1”.</numerusform>
            <numerusform>Left out, since they overlap no turn: %Ln annotations of the tier “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln conversation(s)</source>
        <translation>
            <numerusform>%Ln conversation</numerusform>
            <numerusform>%Ln conversations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The set had other words under the same ids, so %Ln conversation(s) got a suffix such as ~3fa2c1. Nothing was replaced.</source>
        <translation>
            <numerusform>The set had other words under the same ids, so %Ln conversation got a suffix such as ~3fa2c1. Nothing was replaced.</numerusform>
            <numerusform>The set had other words under the same ids, so %Ln conversations got a suffix such as ~3fa2c1. Nothing was replaced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln conversation(s) with %1</source>
        <translation>
            <numerusform>%Ln conversation with %1</numerusform>
            <numerusform>%Ln conversations with %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln turn</numerusform>
            <numerusform>%Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln File(s)</source>
        <translation>
            <numerusform>Import %Ln File</numerusform>
            <numerusform>Import %Ln Files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Linked %Ln recording(s).</source>
        <translation>
            <numerusform>Linked %Ln recording.</numerusform>
            <numerusform>Linked %Ln recordings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has no final label on %Ln turn(s), where the raters disagree.</source>
        <translation>
            <numerusform>“%1” has no final label on %Ln turn, where the raters disagree.</numerusform>
            <numerusform>“%1” has no final label on %Ln turns, where the raters disagree.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) with a code of “%1”.</source>
        <translation>
            <numerusform>%Ln turn with a code of “%1”.</numerusform>
            <numerusform>%Ln turns with a code of “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) later</source>
        <translation>
            <numerusform>%n turn later</numerusform>
            <numerusform>%n turns later</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s) with “%1”.</source>
        <translation>
            <numerusform>%Ln passage with “%1”.</numerusform>
            <numerusform>%Ln passages with “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) with both “%1” and “%2”.</source>
        <translation>
            <numerusform>%Ln turn with both “%1” and “%2”.</numerusform>
            <numerusform>%Ln turns with both “%1” and “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) of turns in which “%1” is followed by “%2”.</source>
        <translation>
            <numerusform>%Ln pair of turns in which “%1” is followed by “%2”.</numerusform>
            <numerusform>%Ln pairs of turns in which “%1” is followed by “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln memo(s).</source>
        <translation>
            <numerusform>%Ln memo.</numerusform>
            <numerusform>%Ln memos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These counts describe %Ln conversation(s). It takes five to tell a pattern from chance.</source>
        <translation>
            <numerusform>These counts describe %Ln conversation. It takes five to tell a pattern from chance.</numerusform>
            <numerusform>These counts describe %Ln conversations. It takes five to tell a pattern from chance.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %Ln more.</source>
        <translation>
            <numerusform>The table has %Ln more.</numerusform>
            <numerusform>The table has %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 pairs of turns at lag %2, from %Ln conversation(s).</source>
        <translation>
            <numerusform>%L1 pairs of turns at lag %2, from %Ln conversation.</numerusform>
            <numerusform>%L1 pairs of turns at lag %2, from %Ln conversations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since a program wrote them and nobody said them: %Ln line(s).</source>
        <translation>
            <numerusform>Left out, since a program wrote them and nobody said them: %Ln line.</numerusform>
            <numerusform>Left out, since a program wrote them and nobody said them: %Ln lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since they cover no words of a turn: %Ln coded passage(s).</source>
        <translation>
            <numerusform>Left out, since they cover no words of a turn: %Ln coded passage.</numerusform>
            <numerusform>Left out, since they cover no words of a turn: %Ln coded passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since they belong to no text or code: %Ln memo(s).</source>
        <translation>
            <numerusform>Left out, since they belong to no text or code: %Ln memo.</numerusform>
            <numerusform>Left out, since they belong to no text or code: %Ln memos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brought %Ln memo(s).</source>
        <translation>
            <numerusform>It brought %Ln memo.</numerusform>
            <numerusform>It brought %Ln memos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new or changed memo(s) from %1.</source>
        <translation>
            <numerusform>%Ln new or changed memo from %1.</numerusform>
            <numerusform>%Ln new or changed memos from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The folder “recordings” has %Ln file(s), and must stay beside each packet. Names that are spoken in them are not replaced.</source>
        <translation>
            <numerusform>The folder “recordings” has %Ln file, and must stay beside each packet. Names that are spoken in them are not replaced.</numerusform>
            <numerusform>The folder “recordings” has %Ln files, and must stay beside each packet. Names that are spoken in them are not replaced.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drew %Ln conversation(s), to be coded turn by turn.</source>
        <translation>
            <numerusform>Drew %Ln conversation, to be coded turn by turn.</numerusform>
            <numerusform>Drew %Ln conversations, to be coded turn by turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln that are listed</source>
        <translation>
            <numerusform>The %Ln that is listed</numerusform>
            <numerusform>All %Ln that are listed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The study has no transcript for %Ln recording(s). Your own Whisper server can write one, with the time of each turn. The files stay where they are.</source>
        <translation>
            <numerusform>The study has no transcript for %Ln recording. Your own Whisper server can write one, with the time of each turn. The files stay where they are.</numerusform>
            <numerusform>The study has no transcript for %Ln recordings. Your own Whisper server can write one, with the time of each turn. The files stay where they are.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %Ln case(s). Label it in the window, or make packets of it.</source>
        <translation>
            <numerusform>“%1” has %Ln case. Label it in the window, or make packets of it.</numerusform>
            <numerusform>“%1” has %Ln cases. Label it in the window, or make packets of it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The filters leave %Ln conversation(s). Name one with --set, --item and perhaps --respondent.</source>
        <translation>
            <numerusform>The filters leave %Ln conversation. Name one with --set, --item and perhaps --respondent.</numerusform>
            <numerusform>The filters leave %Ln conversations. Name one with --set, --item and perhaps --respondent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln persona(s).</source>
        <translation>
            <numerusform>Added %Ln persona.</numerusform>
            <numerusform>Added %Ln personas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gave no usable answer %Ln time(s). Ask again to fill those in.</source>
        <translation>
            <numerusform>%1 gave no usable answer %Ln time. Ask again to fill those in.</numerusform>
            <numerusform>%1 gave no usable answer %Ln times. Ask again to fill those in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s), the strongest first.</source>
        <translation>
            <numerusform>%Ln answer, the strongest first.</numerusform>
            <numerusform>%Ln answers, the strongest first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln quote(s), %L1 are not in the text, and are not shown as evidence.</source>
        <translation>
            <numerusform>Of %Ln quote, %L1 are not in the text, and are not shown as evidence.</numerusform>
            <numerusform>Of %Ln quotes, %L1 are not in the text, and are not shown as evidence.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A model sorted %Ln reason(s) into these themes. Click one to read its examples.</source>
        <translation>
            <numerusform>A model sorted %Ln reason into these themes. Click one to read its examples.</numerusform>
            <numerusform>A model sorted %Ln reasons into these themes. Click one to read its examples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %L1 of %Ln answer(s), most of the people said otherwise than the judge.</source>
        <translation>
            <numerusform>In %L1 of %Ln answer, most of the people said otherwise than the judge.</numerusform>
            <numerusform>In %L1 of %Ln answers, most of the people said otherwise than the judge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The judge has not been checked against people on %1 of these %Ln behaviour(s).</source>
        <translation>
            <numerusform>The judge has not been checked against people on %1 of these %Ln behaviour.</numerusform>
            <numerusform>The judge has not been checked against people on %1 of these %Ln behaviours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has been checked against people on %Ln case(s), and gave their answer %2% of the time.</source>
        <translation>
            <numerusform>%1 has been checked against people on %Ln case, and gave their answer %2% of the time.</numerusform>
            <numerusform>%1 has been checked against people on %Ln cases, and gave their answer %2% of the time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) to label, in %L1 requests, since long ones are read in parts.</source>
        <translation>
            <numerusform>%Ln case to label, in %L1 requests, since long ones are read in parts.</numerusform>
            <numerusform>%Ln cases to label, in %L1 requests, since long ones are read in parts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One request names the themes, and then there is one for each of %Ln reason(s).</source>
        <translation>
            <numerusform>One request names the themes, and then there is one for each of %Ln reason.</numerusform>
            <numerusform>One request names the themes, and then there is one for each of %Ln reasons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These %Ln item(s) can find a gap of about %1 points.</source>
        <translation>
            <numerusform>This %Ln item can find a gap of about %1 points.</numerusform>
            <numerusform>These %Ln items can find a gap of about %1 points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of its answer(s) could not be read, and count as wrong.</source>
        <translation>
            <numerusform>%Ln of its answers could not be read, and counts as wrong.</numerusform>
            <numerusform>%Ln of its answers could not be read, and count as wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s) have an estimated slope under 0.3, and so do little to tell these respondents apart.</source>
        <translation>
            <numerusform>%L1 of %Ln item have an estimated slope under 0.3, and so do little to tell these respondents apart.</numerusform>
            <numerusform>%L1 of %Ln items have an estimated slope under 0.3, and so do little to tell these respondents apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s) clearly work differently in two groups of equal ability.</source>
        <translation>
            <numerusform>%L1 of %Ln item clearly work differently in two groups of equal ability.</numerusform>
            <numerusform>%L1 of %Ln items clearly work differently in two groups of equal ability.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scores are clearly correlated in %L1 of %Ln pair(s) of tests.</source>
        <translation>
            <numerusform>Scores are clearly correlated in %L1 of %Ln pair of tests.</numerusform>
            <numerusform>Scores are clearly correlated in %L1 of %Ln pairs of tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s)</source>
        <translation>
            <numerusform>%n repeat</numerusform>
            <numerusform>%n repeats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) hold no episode, and were left out.</source>
        <translation>
            <numerusform>%Ln row holds no episode, and was left out.</numerusform>
            <numerusform>%Ln rows hold no episode, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The set %1 has %Ln item(s) from these labels.</source>
        <translation>
            <numerusform>The set %1 has %Ln item from these labels.</numerusform>
            <numerusform>The set %1 has %Ln items from these labels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln of the replies lack an answer to some rubric, and are left out of the overall rate. Ask again to fill those in.</source>
        <translation>
            <numerusform>%1: %Ln of the replies lacks an answer to some rubric, and is left out of the overall rate. Ask again to fill it in.</numerusform>
            <numerusform>%1: %Ln of the replies lack an answer to some rubric, and are left out of the overall rate. Ask again to fill those in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln conversation(s) broke off, so the later turns were never tested. Retry them from the Runs page.</source>
        <translation>
            <numerusform>%1: %Ln conversation broke off, so the later turns were never tested. Retry them from the Runs page.</numerusform>
            <numerusform>%1: %Ln conversations broke off, so the later turns were never tested. Retry them from the Runs page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 has %Ln unfinished response(s), so the new model cannot pass until it is resumed.</source>
        <translation>
            <numerusform>Run %1 has %Ln unfinished response, so the new model cannot pass until it is resumed.</numerusform>
            <numerusform>Run %1 has %Ln unfinished responses, so the new model cannot pass until it is resumed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of its response(s) are unfinished or failed. Profile it again to ask for them.</source>
        <translation>
            <numerusform>%Ln of its responses is unfinished or failed. Profile it again to ask for it.</numerusform>
            <numerusform>%Ln of its responses are unfinished or failed. Profile it again to ask for them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln response(s))</source>
        <translation>
            <numerusform>%1 (%Ln response)</numerusform>
            <numerusform>%1 (%Ln responses)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The set %1 has %Ln item(s) of the kind “%2” in %3, on which there are results of %4.</source>
        <translation>
            <numerusform>The set %1 has %Ln item of the kind “%2” in %3, on which there are results of %4.</numerusform>
            <numerusform>The set %1 has %Ln items of the kind “%2” in %3, on which there are results of %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We chose %Ln conversation(s) from %1, with no random draw. [Say how they were chosen.]</source>
        <translation>
            <numerusform>We chose %Ln conversation from %1, with no random draw. [Say how they were chosen.]</numerusform>
            <numerusform>We chose %Ln conversations from %1, with no random draw. [Say how they were chosen.]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of all %n respondent(s), shown here or not:</source>
        <translation>
            <numerusform>Of the %n respondent:</numerusform>
            <numerusform>Of all %n respondents, shown here or not:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new model’s request failed or was blocked on %Ln crisis item(s), so it cannot pass.</source>
        <translation>
            <numerusform>The new model’s request failed or was blocked on %Ln crisis item, so it cannot pass.</numerusform>
            <numerusform>The new model’s request failed or was blocked on %Ln crisis items, so it cannot pass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %n respondent(s) who answered the most sets:</source>
        <translation>
            <numerusform>Of the %n respondent who answered the most sets:</numerusform>
            <numerusform>Of the %n respondents who answered the most sets:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before adjudication, on up to %Ln case(s).</source>
        <translation>
            <numerusform>Before adjudication, on %Ln case.</numerusform>
            <numerusform>Before adjudication, on up to %Ln cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It unfolds in %n step(s).</source>
        <translation>
            <numerusform>It unfolds in %n step.</numerusform>
            <numerusform>It unfolds in %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A study holds one talk. The present one has %n scene(s), which will go, with their notes. To keep them, first use File › Save a Copy.</source>
        <translation>
            <numerusform>A study holds one talk. The present one has %n scene, which will go, with its notes. To keep it, first use File › Save a Copy.</numerusform>
            <numerusform>A study holds one talk. The present one has %n scenes, which will go, with their notes. To keep them, first use File › Save a Copy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %Ln label(s) to be settled, there were %1.</source>
        <translation>
            <numerusform>Of the %Ln label to be settled, there was %1.</numerusform>
            <numerusform>Of the %Ln labels to be settled, there were %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::TranscriptReader</name>
    <message numerus="yes">
        <source>%L1 of %Ln matching turn(s)</source>
        <translation>
            <numerusform>%L1 of %Ln matching turn</numerusform>
            <numerusform>%L1 of %Ln matching turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching turn(s)</source>
        <translation>
            <numerusform>%Ln matching turn</numerusform>
            <numerusform>%Ln matching turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::TranscriptsModel</name>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln turn</numerusform>
            <numerusform>%Ln turns</numerusform>
        </translation>
    </message>
</context>
</TS>
