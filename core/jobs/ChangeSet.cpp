#include "core/jobs/ChangeSet.h"

namespace lacquer {

LossGuard unchangedSince(std::optional<std::string> expected) {
    return [expected = std::move(expected)](std::string_view existing) {
        if (!expected)
            return Message{LACQUER_TR_NOOP("It exists already.")};
        return existing == *expected ? Message{} : Message{LACQUER_TR_NOOP("Another program has changed it.")};
    };
}

}  // namespace lacquer
