declare module "*.css";

// The build fills these in.
declare const DEV: boolean;
declare const WORKER_PATH: string;
declare const ENGINE: {
  home: string;
  lock: object;
  wasm: EngineFile;
  stdlib: EngineFile;
  packages: EngineFile[];
};

interface EngineFile {
  path: string;
  size: number;
}
