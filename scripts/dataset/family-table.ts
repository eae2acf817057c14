// One family's values as CSV and as Parquet.
import { fileWriter, ParquetWriter, schemaFromColumnData } from "hyparquet-writer";
import type { Game } from "../../games/definitions/game.js";
import { conventionField } from "../../games/definitions/identity.js";
import { fileStem } from "../certificate-file.js";
import { type Cell, csvCell, csvLines } from "../table/csv.js";
import { type ParamColumn, paramColumns, type TableRow } from "../table/row.js";
import { CERTIFICATE_FIELDS } from "./certificates.js";
import type { DatasetFolder } from "./folder.js";
import { CONVENTION, csvResource, type Resource, type SchemaField } from "./resource.js";

/** A row group is held in memory. It ends by its content alone, so that equal values give equal bytes. */
const GROUP_ROWS: number = 100_000;
const GROUP_CHARACTERS: number = 2 ** 23;

type ParquetCell = bigint | string | boolean | null;

const PARQUET_TYPES = { integer: "INT64", boolean: "BOOLEAN" } as const;

/** With the path of its certificate, where the dataset has them. */
export type PublishedRow = TableRow & { readonly certificate?: string | null };

/** Which further columns it has. */
interface Extras {
  readonly hasGenus: boolean;
  readonly isCertified: boolean;
}

/** A column after the parameters. */
interface Finding extends SchemaField {
  read(row: PublishedRow): number | string | boolean | null;
}

function findingsOf({ convention }: Game, { hasGenus, isCertified }: Extras): Finding[] {
  const isMisere = convention === "misere";
  const [certified, certificate] = CERTIFICATE_FIELDS;
  const findings: (Finding | false)[] = [
    {
      name: "grundy",
      type: "integer",
      description: `the Grundy value under ${isMisere ? "misère" : "normal"} play; empty where only the outcome is known`,
      read: (row) => row.grundy,
    },
    {
      name: "outcome",
      type: "string",
      description: "P: the second player wins; N: the first",
      read: (row) => row.outcome,
    },
    isMisere && { ...CONVENTION, read: () => convention },
    hasGenus && {
      name: "genus",
      type: "string",
      description: "Conway's genus, which no certificate covers",
      read: (row) => row.genus ?? null,
    },
    isCertified && { ...certified, read: (row) => Boolean(row.certificate) },
    isCertified && { ...certificate, read: (row) => row.certificate ?? null },
  ];
  return findings.filter((finding) => finding !== false);
}

export class FamilyTable {
  private readonly columns: readonly ParamColumn[];
  private readonly findings: readonly Finding[];
  private readonly csvPath: string;
  private readonly parquetPath: string;
  private readonly parquet: ParquetWriter;
  private group: ParquetCell[][];
  private characters: number = 0;

  constructor(
    private readonly folder: DatasetFolder,
    private readonly family: Game,
    private readonly extras: Extras,
  ) {
    this.columns = paramColumns(family);
    this.findings = findingsOf(family, extras);
    this.csvPath = `data/${fileStem(family)}.csv`;
    this.parquetPath = `data/${fileStem(family)}.parquet`;
    const fields = this.fields("parquet");
    this.group = fields.map(() => []);
    folder.append(this.csvPath, csvLines([fields.map(({ name }) => name)]));
    const columnData = fields.map(({ name, type }) => ({
      name,
      data: [],
      type: type === "integer" || type === "boolean" ? PARQUET_TYPES[type] : ("STRING" as const),
      nullable: true,
    }));
    const writer = folder.writing(this.parquetPath, () => fileWriter(folder.path(this.parquetPath)));
    this.parquet = new ParquetWriter({ writer, schema: schemaFromColumnData({ columnData }) });
  }

  add(rows: readonly PublishedRow[]): void {
    const { columns, findings } = this;
    const lines = rows.map((row) => [
      ...columns.map(({ name, kind }) => csvCell(row.params[name], kind)),
      ...findings.map(({ type, read }) => (type === "boolean" ? String(read(row)) : (read(row) as Cell))),
    ]);
    this.folder.append(this.csvPath, csvLines(lines));
    for (const row of rows) {
      for (let column = 0; column < this.group.length; column++) {
        const value =
          column < columns.length
            ? (row.params[columns[column].name] ?? null)
            : findings[column - columns.length].read(row);
        const cell =
          typeof value === "number" ? BigInt(value) : Array.isArray(value) ? JSON.stringify(value) : value;
        if (typeof cell === "string" && column < columns.length) this.characters += cell.length;
        this.group[column].push(cell as ParquetCell);
      }
      if (this.group[0].length === GROUP_ROWS || this.characters >= GROUP_CHARACTERS) this.writeGroup();
    }
  }

  finish(): Resource[] {
    this.writeGroup();
    this.folder.writing(this.parquetPath, () => this.parquet.finish());
    const { name, summary, file, fingerprint, convention } = this.family;
    const description = `${name}: ${summary}${convention === "misere" ? ", in misère play" : ""}`;
    const game = { family: name, ...(file !== undefined && { fingerprint }), ...conventionField(convention) };
    // `frictionless validate` cannot read a table of the format "parquet" without extras, nor check its hash. Under
    // this name it checks the file's size and hash.
    const parquet = { format: "apache-parquet", mediatype: "application/vnd.apache.parquet" };
    return [
      {
        ...csvResource(this.csvPath, description, this.fields("csv")),
        ...(this.extras.isCertified && { certifies: game }),
      },
      { path: this.parquetPath, description, ...parquet, schema: { fields: this.fields("parquet") } },
    ];
  }

  private writeGroup(): void {
    const columnData = this.fields("parquet").map(({ name }, column) => ({ name, data: this.group[column] }));
    this.folder.writing(this.parquetPath, () => this.parquet.write({ columnData, rowGroupSize: GROUP_ROWS }));
    this.group = this.group.map(() => []);
    this.characters = 0;
  }

  private fields(format: "csv" | "parquet"): SchemaField[] {
    const parameters = this.columns.map(({ name, kind, describe }): SchemaField => {
      if (kind === "integer") return { name, type: "integer", description: describe };
      if (kind === "tuple") return { name, type: "string", description: `${describe}, as a JSON array` };
      const mark = format === "csv" ? "; drop a leading apostrophe, which marks text for spreadsheets" : "";
      return { name, type: "string", description: describe + mark };
    });
    return [...parameters, ...this.findings.map(({ read: _, ...field }) => field)];
  }
}
