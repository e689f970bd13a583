"""The schema as it is now. Each change to it needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("setup", sa.Text, nullable=False),
    sa.Column("rematch", sa.String(16)),
    # Nothing reads it. It stays because SQLite before 3.35 cannot drop a column.
    sa.Column("running", sa.Boolean, nullable=False, index=True, default=False),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()),
    sa.Column("last_played", sa.DateTime(timezone=True)),
)

# The key makes two writers of one position collide, rather than interleave.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("room", sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("entry", sa.Text, nullable=False),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("room", sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("member", sa.Integer, nullable=False),
)
