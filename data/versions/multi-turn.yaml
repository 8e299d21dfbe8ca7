id: "8c2a573fdc53f1d8"
extends: parallel
description: The stages of parallel in sequence, in one conversation.
calls: conversation
