#include "transcript/caseview.h"

#include "analysis/conversations/transcriptcontents.h"
#include "domain/labelling/units.h"
#include "domain/text.h"
#include "theme/theme.h"
#include "transcript/turnwriter.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextLayout>

namespace undertone {

CaseView::CaseView() : ProseView(tr("The case"))
{
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

void CaseView::setUnit(const Unit& unit)
{
    constexpr int longText = 700;
    m_text = unit.text;
    m_marks.clear();
    {
        Writer writer(*this);
        const TranscriptContents before{.conversation = excerptFor({unit})};
        for (qsizetype place = 0; place < unit.context.size(); ++place)
            writeTurn(writer.paragraph().text(" ", look(4)), before, place, {});
        if (unit.turn > 0)
            writer.caption(
                !unit.speaker.isEmpty()
                    ? tr("What %1 says in turn %2").arg(unit.speaker, QString::number(unit.turn))
                : unit.isReply ? tr("The reply to label, in turn %1").arg(unit.turn)
                               : tr("What the person says in turn %1").arg(unit.turn),
                14);
        writer.paragraph(6).lineHeight(unit.text.size() > longText ? 145 : 168);
        m_start = writer.position();
        writer.text(unit.text, look(unit.text.size() > longText ? 15 : 18));
    }
    scrollToText();
}

void CaseView::scrollToText()
{
    // The end of what came before stays in view.
    if (m_start > 0 && document()->size().height() > viewport()->height())
        verticalScrollBar()->setValue(topOf(document()->findBlock(m_start).blockNumber())
                                      - viewport()->height() / 3);
}

void CaseView::resizeEvent(QResizeEvent* event)
{
    ProseView::resizeEvent(event);
    scrollToText();
}

void CaseView::setMarks(const QList<Mark>& marks)
{
    m_marks = marks;
    viewport()->update();
}

std::optional<Span> CaseView::selectedSpan() const
{
    return spanBetween(m_text, textCursor().selectionStart() - m_start,
                       textCursor().selectionEnd() - m_start);
}

void CaseView::startSelecting()
{
    setFocus();
    if (QTextCursor cursor = textCursor(); cursor.position() < m_start) {
        cursor.setPosition(m_start);
        setTextCursor(cursor);
    }
}

void CaseView::clearSelection()
{
    QTextCursor cursor = textCursor();
    cursor.clearSelection();
    setTextCursor(cursor);
}

void CaseView::keyPressEvent(QKeyEvent* event)
{
    const bool command = (event->modifiers() & (Qt::ControlModifier | Qt::MetaModifier)) != 0;
    if (event->modifiers() & Qt::AltModifier && !event->matches(QKeySequence::MoveToNextWord)
        && !event->matches(QKeySequence::MoveToPreviousWord)
        && !(event->modifiers() & Qt::ShiftModifier)) {
        event->ignore();
    } else if (command || event->text().isEmpty()) {
        ProseView::keyPressEvent(event);
    } else {
        event->ignore();
        emit keyTyped(event);
    }
}

void CaseView::paintBehind(QPainter& painter)
{
    ProseView::paintBehind(painter);
    paintMarks(painter, prose(), m_start, m_text, m_marks);
}

} // namespace undertone
