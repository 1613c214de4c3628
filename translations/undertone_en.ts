<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
    <name>undertone::DeskView</name>
    <message numerus="yes">
        <source>That was the end of the queue. Back to what is still open: %Ln case(s).</source>
        <translation>
            <numerusform>That was the end of the queue. Back to what is still open: %Ln case.</numerusform>
            <numerusform>That was the end of the queue. Back to what is still open: %Ln cases.</numerusform>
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
    <name>undertone::OverviewPage</name>
    <message numerus="yes">
        <source>%Ln case(s) still to label. To compare models as well, drop a folder of EmoBench, ToMBench or SAGE files on this window.</source>
        <translation>
            <numerusform>%Ln case still to label. To compare models as well, drop a folder of EmoBench, ToMBench or SAGE files on this window.</numerusform>
            <numerusform>%Ln cases still to label. To compare models as well, drop a folder of EmoBench, ToMBench or SAGE files on this window.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::RunForm</name>
    <message numerus="yes">
        <source>%Ln response(s)</source>
        <translation>
            <numerusform>%Ln response</numerusform>
            <numerusform>%Ln responses</numerusform>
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
        <source>%1 on %2 was cancelled after %3 of %Ln response(s).</source>
        <translation>
            <numerusform>%1 on %2 was cancelled after %3 of %Ln response.</numerusform>
            <numerusform>%1 on %2 was cancelled after %3 of %Ln responses.</numerusform>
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
</context>
</TS>
