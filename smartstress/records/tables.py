from uuid import UUID

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from smartstress.db.base import Base


class LatelySlipping(Base):
    """Who was slipping when large caseloads were last searched. It only says whom the queue should look at."""

    __tablename__ = "lately_slipping"

    patient_id: Mapped[UUID] = mapped_column(ForeignKey("patients.id", ondelete="CASCADE"), primary_key=True)
