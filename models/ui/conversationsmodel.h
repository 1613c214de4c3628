#pragma once

#include "store/responses.h"

#include <QAbstractListModel>

namespace undertone {

/// One conversation, or two respondents' conversations with one persona.
using Sides = QList<ResponseRow>;

/// With two models in the filter, the personas that both have met, where a search need match only
/// one side. `sort` is "highest", "lowest", "gap", or anything else for the personas' order.
QList<Sides> findConversations(Database& db, Filter filter, const QString& sort);

/// Those that hold the text. It may stop once it has found `most`.
QList<Sides> searchedConversations(Database& db, const QList<Sides>& entries, const QString& text,
                                   int most);

QString titleOf(const ResponseRow& conversation);

class ConversationsModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int SubtitleRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    void setEntries(QList<Sides> entries, bool namesModels);
    const QList<Sides>& entries() const { return m_entries; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<Sides> m_entries;
    bool m_namesModels = false;
};

} // namespace undertone
