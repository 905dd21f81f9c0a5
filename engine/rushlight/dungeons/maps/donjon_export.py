"""The shape of the JSON that donjon's dungeon generator exports."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

MOST_ROWS = 500
Line = Annotated[str, Field(max_length=5000)]
Lines = Annotated[list[Line], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Mark(BaseModel):
    row: int
    col: int


class DonjonDoor(Mark):
    type: str = "door"
    desc: Line = ""
    trap: Line = ""
    secret: Line = ""


class Detail(BaseModel):
    room_features: Line = ""
    monster: Lines = []
    trap: Lines = []
    hidden_treasure: Lines = []


class RoomContents(BaseModel):
    detail: Detail = Detail()


class DonjonRoom(BaseModel):
    id: int
    north: int
    south: int
    west: int
    east: int
    shape: str = ""
    doors: dict[str, list[DonjonDoor]] = {}
    contents: RoomContents = RoomContents()


class Stair(Mark):
    key: str = ""


class CorridorFeature(BaseModel):
    detail: Line
    marks: list[Mark] = []


class Settings(BaseModel):
    name: str = ""
    n_rows: int
    level: Any = 1


class Bits(BaseModel):
    room: int
    corridor: int
    room_id: Annotated[int, Field(ge=1)]


class DonjonMap(BaseModel):
    settings: Settings
    cell_bit: Bits
    cells: Annotated[list[Annotated[list[int], Field(max_length=MOST_ROWS)]], Field(max_length=MOST_ROWS)]
    rooms: list[DonjonRoom | None]
    stairs: list[Stair] = []
    egress: list[Mark] = []
    corridor_features: dict[str, CorridorFeature] = {}
    details: dict[str, Line | None] = {}
    wandering_monsters: dict[str, Line] = {}
