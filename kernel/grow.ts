const PAGE: number = 65536;

/** Where a kernel's caller may begin to lay out memory: past the kernel's own constants. */
export const FREE_FROM: number = PAGE;

/** Makes the memory at least this large. Growing detaches every view of it. */
export function growTo(memory: WebAssembly.Memory, bytes: number): void {
  const lacking = bytes - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
}
