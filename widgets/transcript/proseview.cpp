#include "transcript/proseview.h"

#include "theme/theme.h"
#include "transcript/markdown.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QTextLayout>

namespace undertone {

namespace {

constexpr int boxInset = 13;

} // namespace

ProseView::Writer::Writer(Prose& prose) : m_prose(prose), m_cursor(prose.document)
{
    prose.boxes.clear();
    m_cursor.beginEditBlock();
}

ProseView::Writer::Writer(ProseView& view) : m_prose(view.m_prose), m_view(&view)
{
    m_prose.boxes.clear();
    view.clear();
    m_cursor = QTextCursor(view.document());
    m_cursor.beginEditBlock();
}

ProseView::Writer::~Writer()
{
    if (m_owed > 0)
        paragraph().text(" ", look(2));
    m_cursor.endEditBlock();
    if (m_view)
        m_view->setTextCursor(QTextCursor(m_prose.document));
}

ProseView::Writer& ProseView::Writer::paragraph(int above, Qt::Alignment alignment)
{
    QTextBlockFormat format;
    format.setAlignment(alignment);
    format.setTopMargin(above + std::exchange(m_owed, 0));
    format.setLineHeight(128, QTextBlockFormat::ProportionalHeight);
    if (m_box) {
        format.setLeftMargin(m_box->left + boxInset);
        format.setRightMargin(m_box->right + boxInset);
    }
    if (std::exchange(m_started, true))
        m_cursor.insertBlock(format, look(12));
    else
        m_cursor.setBlockFormat(format);
    return *this;
}

ProseView::Writer& ProseView::Writer::hanging(int indent)
{
    QTextBlockFormat format = m_cursor.blockFormat();
    format.setLeftMargin(format.leftMargin() + indent);
    format.setTextIndent(-indent);
    format.setTabPositions({QTextOption::Tab(indent, QTextOption::LeftTab)});
    m_cursor.setBlockFormat(format);
    return *this;
}

ProseView::Writer& ProseView::Writer::lineHeight(int percent)
{
    QTextBlockFormat format = m_cursor.blockFormat();
    format.setLineHeight(percent, QTextBlockFormat::ProportionalHeight);
    m_cursor.setBlockFormat(format);
    return *this;
}

ProseView::Writer& ProseView::Writer::text(const QString& text, const QTextCharFormat& format)
{
    // A line separator keeps the text in one paragraph, at one position for each UTF-16 unit.
    QString lines = text;
    lines.replace("\r\n", "\n");
    for (QChar& c : lines) {
        if (c == '\n' || c == '\r' || c == QChar::ParagraphSeparator)
            c = QChar::LineSeparator;
        else if (c.isNonCharacter()) // Qt marks its frames with two of these.
            c = QChar::ReplacementCharacter;
    }
    m_cursor.insertText(lines, format);
    return *this;
}

ProseView::Writer& ProseView::Writer::link(const QString& text, const QString& target, int pixels)
{
    QTextCharFormat format = look(pixels, QFont::Medium, colors().accentText);
    format.setAnchor(true);
    format.setAnchorHref(target);
    return this->text(text, format);
}

ProseView::Writer& ProseView::Writer::markdown(const QString& text, const QTextCharFormat& format,
                                               int above)
{
    constexpr int step = 22;
    constexpr int deepest = 6;
    for (const MarkdownBlock& block : parseMarkdown(text)) {
        paragraph(std::exchange(above, 5));
        const int depth = std::min(block.depth, deepest) - (block.marker.isEmpty() ? 0 : 1);
        QTextBlockFormat indented = m_cursor.blockFormat();
        indented.setLeftMargin(indented.leftMargin() + depth * step);
        m_cursor.setBlockFormat(indented);
        if (!block.marker.isEmpty())
            hanging(block.marker.size() > 2 ? step + 8 : step).text(block.marker + '\t', format);
        for (const MarkdownRun& run : block.runs) {
            QTextCharFormat styled = format;
            if (run.bold)
                styled.setFontWeight(QFont::DemiBold);
            if (run.italic)
                styled.setFontItalic(true);
            if (run.code)
                styled.setFontFamilies(
                    QFontDatabase::systemFont(QFontDatabase::FixedFont).families()
                    + format.font().families());
            if (block.quoted)
                styled.setForeground(colors().muted);
            this->text(run.text, styled);
        }
    }
    return *this;
}

ProseView::Writer& ProseView::Writer::caption(const QString& text, int above)
{
    return paragraph(above).text(text, look(12, QFont::DemiBold, colors().muted));
}

ProseView::Writer& ProseView::Writer::beginBox(const Box& box, int above)
{
    if (!m_started) // A first paragraph's top margin is ignored.
        paragraph().text(" ", look(2));
    m_box = box;
    m_owed += above + box.padding;
    m_prose.boxes.append({.box = box, .firstBlock = blockNumber() + 1});
    return *this;
}

ProseView::Writer& ProseView::Writer::endBox()
{
    Prose::PlacedBox& placed = m_prose.boxes.last();
    if (blockNumber() < placed.firstBlock)
        paragraph();
    placed.lastBlock = blockNumber();
    m_owed = std::max(placed.box.padding - 4, 1); // The line's height already leaves some.
    m_box.reset();
    return *this;
}

ProseView::ProseView(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(2);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { emit linkActivated(url.toString()); });
}

QTextCharFormat ProseView::look(int pixels, QFont::Weight weight, const QColor& color)
{
    QTextCharFormat format;
    format.setFont(uiFont(pixels, weight));
    format.setForeground(color.isValid() ? color : colors().text);
    return format;
}

int Prose::topOf(int blockNumber) const
{
    return qRound(document->documentLayout()
                      ->blockBoundingRect(document->findBlockByNumber(blockNumber))
                      .top());
}

void Prose::paintMark(QPainter& painter, int from, int to, const QColor& color, int layer) const
{
    const QTextBlock block = document->findBlock(from);
    const QTextLayout* layout = block.layout();
    const QPointF origin(layout->position().x(), topOf(block.blockNumber()));
    QColor fill = color;
    fill.setAlpha(56);
    for (int i = 0; i < layout->lineCount(); ++i) {
        const QTextLine line = layout->lineAt(i);
        const int first = std::max(from - block.position(), line.textStart());
        const int last = std::min(to - block.position(), line.textStart() + line.textLength());
        if (first >= last)
            continue;
        const QRectF rect = QRectF(QPointF(line.cursorToX(first), line.y() - 1),
                                   QPointF(line.cursorToX(last), line.y() + line.height()))
                                .normalized()
                                .adjusted(-1, 0, 1, 0)
                                .translated(origin);
        painter.setBrush(fill);
        painter.drawRoundedRect(rect, 3, 3);
        painter.fillRect(
            QRectF(rect.left(), rect.bottom() - 1 + 2.5 * (layer % 3), rect.width(), 1.8), color);
    }
}

QRectF Prose::boxRect(qsizetype index) const
{
    const PlacedBox& placed = boxes.at(index);
    const double margin = document->documentMargin();
    QRectF rect(margin + placed.box.left, topOf(placed.firstBlock),
                document->textWidth() - 2 * margin - placed.box.left - placed.box.right, 0);
    double widest = 0;
    for (int number = placed.firstBlock; number <= placed.lastBlock; ++number) {
        const double top = topOf(number);
        const QTextLayout* layout = document->findBlockByNumber(number).layout();
        for (int i = 0; i < layout->lineCount(); ++i) {
            const QRectF line = layout->lineAt(i).naturalTextRect();
            widest = std::max(widest, layout->position().x() + line.right());
            rect.setBottom(top + line.bottom());
        }
    }
    if (placed.box.snug)
        rect.setRight(std::min(rect.right(), widest + boxInset));
    return rect.adjusted(0, -placed.box.padding, 0, placed.box.padding);
}

void ProseView::paintBehind(QPainter& painter)
{
    m_prose.paintBoxes(painter, verticalScrollBar()->value() + viewport()->height());
}

void Prose::paintBoxes(QPainter& painter, int bottom) const
{
    for (qsizetype i = 0; i < boxes.size(); ++i) {
        const Box& box = boxes.at(i).box;
        const QRectF rect = boxRect(i);
        if (rect.top() > bottom)
            break;
        if (box.fill.isValid()) {
            const double radius = std::min(11, box.padding + 2);
            painter.setBrush(box.fill);
            painter.drawRoundedRect(rect, radius, radius);
        }
        if (box.rule.isValid()) {
            painter.setBrush(box.rule);
            painter.drawRoundedRect(QRectF(rect.topLeft(), QSizeF(3, rect.height())), 1.5, 1.5);
        }
    }
}

void ProseView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(0, -verticalScrollBar()->value());
    paintBehind(painter);
    painter.end();
    QTextBrowser::paintEvent(event);
}

} // namespace undertone
