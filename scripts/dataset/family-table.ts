// One family's values as CSV and as Parquet.
import { fileWriter, ParquetWriter, schemaFromColumnData } from "hyparquet-writer";
import type { Family } from "../../games/families/family.js";
import { csvCell, csvLines } from "../table/csv.js";
import { type ParamColumn, paramColumns, type TableRow } from "../table/row.js";
import type { DatasetFolder } from "./folder.js";
import { csvResource, GRUNDY, type Resource, type SchemaField } from "./resource.js";

/** A row group is held in memory. It ends by its content alone, so that equal values give equal bytes. */
const GROUP_ROWS: number = 100_000;
const GROUP_CHARACTERS: number = 2 ** 23;

const OUTCOME: SchemaField = {
  name: "outcome",
  type: "string",
  description: "P: the second player wins; N: the first",
};

type ParquetCell = bigint | string | null;

export class FamilyTable {
  private readonly columns: readonly ParamColumn[];
  private readonly csvPath: string;
  private readonly parquetPath: string;
  private readonly parquet: ParquetWriter;
  private group: ParquetCell[][];
  private characters: number = 0;

  constructor(
    private readonly folder: DatasetFolder,
    private readonly family: Family,
  ) {
    this.columns = paramColumns(family);
    this.csvPath = `data/${family.name}.csv`;
    this.parquetPath = `data/${family.name}.parquet`;
    const fields = this.fields("parquet");
    this.group = fields.map(() => []);
    folder.append(this.csvPath, csvLines([fields.map(({ name }) => name)]));
    const columnData = fields.map(({ name, type }) => ({
      name,
      data: [],
      type: type === "integer" ? ("INT64" as const) : ("STRING" as const),
      nullable: true,
    }));
    const writer = folder.writing(this.parquetPath, () => fileWriter(folder.path(this.parquetPath)));
    this.parquet = new ParquetWriter({ writer, schema: schemaFromColumnData({ columnData }) });
  }

  add(rows: readonly TableRow[]): void {
    const { columns } = this;
    const lines = rows.map((row) => [
      ...columns.map(({ name, kind }) => csvCell(row.params[name], kind)),
      row.grundy,
      row.outcome,
    ]);
    this.folder.append(this.csvPath, csvLines(lines));
    for (const { params, grundy, outcome } of rows) {
      for (let column = 0; column < columns.length; column++) {
        const value = params[columns[column].name] ?? null;
        const cell =
          typeof value === "number" ? BigInt(value) : Array.isArray(value) ? JSON.stringify(value) : value;
        if (typeof cell === "string") this.characters += cell.length;
        this.group[column].push(cell as ParquetCell);
      }
      this.group[columns.length].push(grundy === null ? null : BigInt(grundy));
      const count = this.group[columns.length + 1].push(outcome);
      if (count === GROUP_ROWS || this.characters >= GROUP_CHARACTERS) this.writeGroup();
    }
  }

  finish(): Resource[] {
    this.writeGroup();
    this.folder.writing(this.parquetPath, () => this.parquet.finish());
    const description = `${this.family.name}: ${this.family.summary}`;
    // `frictionless validate` cannot read a table of the format "parquet" without extras, nor check its hash. Under
    // this name it checks the file's size and hash.
    const parquet = { format: "apache-parquet", mediatype: "application/vnd.apache.parquet" };
    return [
      csvResource(this.csvPath, description, this.fields("csv")),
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
    return [...parameters, GRUNDY, OUTCOME];
  }
}
