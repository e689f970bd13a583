"""Rooms, their logs and their tokens."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    def room() -> sa.Column[str]:
        key = sa.ForeignKey("rooms.code", ondelete="CASCADE")
        return sa.Column("room", sa.String(16), key, primary_key=True)

    op.create_table(
        "rooms",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("rematch", sa.String(16)),
        sa.Column("running", sa.Boolean, nullable=False, index=True),
        sa.Column(
            "created", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()
        ),
    )
    op.create_table(
        "entries",
        room(),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Text, nullable=False),
    )
    op.create_table(
        "tokens",
        room(),
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("member", sa.Integer, nullable=False),
    )
