// Takes from each row of a table the ends of its edge, or its one isolated vertex.
import { isInteger, isNumber, LineError, shown } from "../../../games/formats/lines.js";
import { isBare, type Row } from "../rows.js";
import { namedColumns, type Table } from "./table.js";

export interface Entry extends Row {
  /** Two for an edge, and one for a vertex. */
  readonly labels: string[];
}

/** How R, SQL and pandas write that there is no value. */
const MISSING: RegExp = /^(?:NA|NULL|null|\\N|NaN|nan|<NA>|None)$/;

export function entriesOf(table: Table): Entry[] {
  const { lines, ends, options } = table;
  const rows = table.rows.filter((row) => options.header === false || !isRepeatedHeader(row, table));
  const lacks = ({ line, fields }: Row, at: number): boolean =>
    MISSING.test(fields[at]) && isBare(fields[at], lines[line - 1]);
  // Where the target's column comes first, an isolated vertex may stand in either.
  const isReversed = ends[1] < ends[0] && rows.every((row) => row.fields[ends[1]] && !lacks(row, ends[1]));
  const [own, partner] = isReversed ? ends.toReversed() : ends;
  const [inOwn, inPartner] = [own, partner].map((at) => rows.find((row) => lacks(row, at)));
  const [gap, column, reading] = inOwn ? [inOwn, own, "a vertex"] : [inPartner, partner, "no partner"];
  if (gap)
    options.warn(gap.line, `${shown(gap.fields[column])} is read as ${reading}; quote it if it is a vertex`);
  let partners = rows.map((row) => (!inOwn && lacks(row, partner) ? "" : (row.fields[partner] ?? "")));
  // One gap makes pandas write a whole column of integers as 1.0, 2.0.
  const floats = partners.every((text, at) => /^(?:\d+\.0)?$/.test(text) && isInteger(rows[at].fields[own]));
  if (floats && partners.includes("")) partners = partners.map((text) => text.slice(0, -2));

  return rows.map(({ line, fields }, index) => {
    checkWidth(rows[index], table);
    if (!fields[own]) throw new LineError(line, `column ${own + 1} should hold a vertex, and is empty`);
    if (
      !fields[partner] &&
      !options.columns &&
      fields.slice(Math.max(...ends) + 1).some((text) => text && !MISSING.test(text))
    )
      throw new LineError(line, `${shown(fields[own])} has further values but no partner; is it a total?`);
    const [one, other] = [fields[own].normalize("NFC"), partners[index].normalize("NFC")];
    return { line, fields, labels: !other ? [one] : isReversed ? [other, one] : [one, other] };
  });
}

/** As where files are joined end to end. */
function isRepeatedHeader({ line, fields }: Row, { lines, header }: Table): boolean {
  const named = /source|from/i.test(lines[line - 1]) && namedColumns(fields);
  if (named && `${named}` !== `${namedColumns(header?.fields ?? [])}`)
    throw new LineError(line, "a header stands among the edges; if it is an edge, pass --no-header");
  return Boolean(named);
}

/** Under a header, a row of another width has its labels in other columns, unless only weights spill over. */
function checkWidth({ line, fields }: Row, { lines, separator, header, ends }: Table): void {
  const [width, leading] = [header?.fields.length ?? 0, ends[0] + ends[1] === 1];
  const harmless = (text: string): boolean => !text || isNumber(text) || !isBare(text, lines[line - 1]);
  const wide =
    width > 1 && fields.slice(width).some(Boolean) && !(leading && fields.slice(2).every(harmless));
  if (wide || (separator === " " && !leading && fields.length < width && fields.length !== ends[0] + 1))
    throw new LineError(line, `${fields.length} fields under a header of ${width}; quote labels, fill gaps`);
}
