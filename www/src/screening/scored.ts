import type { Person } from "@pkg/meada";
import type { Column } from "../recall/sheet";

/** A retelling that has a score. */
export type Scored = Column & Required<Pick<Column, "assessment">>;

export function isScored(column: Column): column is Scored {
  return column.assessment !== undefined;
}

export function personOf({ retelling, moment }: Scored): Person {
  return { age: retelling.age, schooling: retelling.schooling, moment };
}
