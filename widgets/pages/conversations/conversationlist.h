#pragma once

#include "ui/conversationsmodel.h"

#include <QListView>

namespace undertone {

/// Conversations by title, each with its curves as sparklines.
class ConversationList : public QListView
{
    Q_OBJECT

public:
    explicit ConversationList(ConversationsModel& model);
};

} // namespace undertone
