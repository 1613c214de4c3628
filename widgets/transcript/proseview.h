#pragma once

#include <QTextBlock>
#include <QTextBrowser>

namespace undertone {

/// A text document with rounded boxes behind some of its paragraphs.
struct Prose
{
    struct Box
    {
        QColor fill{};
        QColor rule{}; ///< A bar down the left side.
        int left = 0;  ///< Margins outside the box.
        int right = 0;
        int padding = 9;   ///< Above and below the text.
        bool snug = false; ///< No wider than its text.
    };
    struct PlacedBox
    {
        Box box{};
        int firstBlock = 0;
        int lastBlock = 0;
    };

    QTextDocument* document = nullptr;
    QList<PlacedBox> boxes{};

    /// Where a paragraph starts, in the document's pixels.
    int topOf(int blockNumber) const;
    QRectF boxRect(qsizetype index) const;
    /// Highlights the UTF-16 units from `from` to `to` of one paragraph. Each `layer` has its
    /// underline lower, so that marks which overlap can be told apart.
    void paintMark(QPainter& painter, int from, int to, const QColor& color, int layer) const;

    /// Those that start above `bottom`.
    void paintBoxes(QPainter& painter, int bottom) const;
};

/// Selectable prose. It is written through a Writer and never from HTML, so no text can format
/// itself or load anything.
class ProseView : public QTextBrowser
{
    Q_OBJECT

public:
    using Box = Prose::Box;

    /// Replaces the view's contents; they are laid out once, when the writer goes.
    class Writer
    {
        Q_DISABLE_COPY_MOVE(Writer)

    public:
        explicit Writer(ProseView& view);
        explicit Writer(Prose& prose);
        ~Writer();

        /// Starts a paragraph, this many pixels below the last.
        Writer& paragraph(int above = 0, Qt::Alignment alignment = Qt::AlignLeft);
        /// Makes the paragraph's first tab lead to this indent, where its further lines start too.
        Writer& hanging(int indent);
        Writer& lineHeight(int percent);
        Writer& text(const QString& text, const QTextCharFormat& format);
        /// Emits linkActivated() with the target.
        Writer& link(const QString& text, const QString& target, int pixels = 12);
        /// As paragraphs of its own.
        Writer& markdown(const QString& text, const QTextCharFormat& format, int above = 0);
        /// A small heading over what follows.
        Writer& caption(const QString& text, int above = 16);

        /// The paragraphs up to endBox() stand in the box.
        Writer& beginBox(const Box& box, int above);
        Writer& endBox();

        int position() const { return m_cursor.position(); }
        int blockNumber() const { return m_cursor.blockNumber(); }

    private:
        Prose& m_prose;
        ProseView* m_view = nullptr;
        QTextCursor m_cursor;
        bool m_started = false;
        std::optional<Box> m_box;
        int m_owed = 0; ///< Room that a box's edge needs before the next paragraph.
    };

    explicit ProseView(const QString& accessibleName);

    /// A look for text, in the theme's text colour unless another is given.
    static QTextCharFormat look(int pixels, QFont::Weight weight = QFont::Normal,
                                const QColor& color = {});

    int topOf(int blockNumber) const { return m_prose.topOf(blockNumber); }
    const Prose& prose() const { return m_prose; }

signals:
    void linkActivated(const QString& target);

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Draws under the text, in the document's coordinates.
    virtual void paintBehind(QPainter& painter);

private:
    Prose m_prose{.document = document()};
};

} // namespace undertone
