"""When each room last changed, so that old ones can be deleted."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("last_played", sa.DateTime(timezone=True)))
    # A game created long ago may have been played yesterday, so each counts from today.
    op.execute("UPDATE rooms SET last_played = CURRENT_TIMESTAMP")
