// The parts of Data Package v2 and Table Schema that a dataset uses.

export interface SchemaField {
  readonly name: string;
  readonly type: "integer" | "string" | "boolean" | "array" | "object";
  readonly description: string;
}

export interface Resource {
  readonly path: string;
  readonly description: string;
  readonly format: string;
  readonly mediatype: string;
  readonly type?: "table";
  readonly encoding?: "utf-8";
  readonly dialect?: Readonly<Record<string, string | boolean>>;
  /** On a table with certificates: the game that they must be about. */
  readonly certifies?: object;
  readonly schema?: { readonly fields: readonly SchemaField[] };
}

export const CONVENTION: SchemaField = {
  name: "convention",
  type: "string",
  description: "misere: whoever cannot move wins",
};

export function csvResource(path: string, description: string, fields: readonly SchemaField[]): Resource {
  return {
    path,
    description,
    type: "table",
    format: "csv",
    mediatype: "text/csv",
    encoding: "utf-8",
    schema: { fields },
  };
}
