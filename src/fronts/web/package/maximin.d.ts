// The loader that Emscripten writes, with the functions of wasm/binding.cpp.
export interface Exports {
  HEAPU8: Uint8Array;
  _maximin_input(size: number): number;
  _maximin_output(): number;
  _maximin_output_size(): number;
  _maximin_use_cards(): boolean;
  _maximin_lack_cards(): void;
  _maximin_solve(): boolean;
  _maximin_begin_log(): boolean;
  _maximin_feed_log(): void;
  _maximin_end_log(): void;
}

export default function load(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Exports>;
