extends: parallel
description: The stages of parallel in sequence, in one conversation.
options: {conversation: true}
