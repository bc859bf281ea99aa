interface NodeHmac {
  update(data: string | Uint8Array): NodeHmac;
  digest(encoding: "hex"): string;
}

interface NodeCrypto {
  createSecretKey(key: Uint8Array): object;
  createHmac(algorithm: "sha256", key: object): NodeHmac;
}

/** The globals that only some runtimes have. */
const runtime = globalThis as {
  process?: {
    env?: Record<string, string | undefined>;
    getBuiltinModule?(name: "node:crypto"): NodeCrypto | undefined;
  };
  navigator?: { userAgent?: string };
  Deno?: { permissions?: { querySync?(permission: { name: "env" }): { state: string } } };
  EdgeRuntime?: string;
};

export const environment = (): Record<string, string | undefined> => runtime.process?.env ?? {};

/** For variables that an app can run without. Deno would stop and ask for a permission to read them. */
export const optionalEnvironment = (): Record<string, string | undefined> =>
  runtime.Deno && runtime.Deno.permissions?.querySync?.({ name: "env" }).state !== "granted" ? {} : environment();

export function nodeCrypto(): NodeCrypto | undefined {
  try {
    return runtime.process?.getBuiltinModule?.("node:crypto");
  } catch {
    // In the edge runtime of Next.js the function exists, but it throws.
    return undefined;
  }
}

/** Each of these is set by a host that runs several instances of an app, or replaces them at will. */
const HOST_VARIABLES = [
  "AWS_LAMBDA_FUNCTION_NAME",
  "ECS_CONTAINER_METADATA_URI_V4",
  "VERCEL",
  "NETLIFY",
  "K_SERVICE", // Google Cloud Run and its functions, and Knative
  "FUNCTION_TARGET", // Google Cloud Functions
  "GAE_SERVICE", // Google App Engine
  "FUNCTIONS_WORKER_RUNTIME", // Azure Functions
  "WEBSITE_INSTANCE_ID", // Azure App Service
  "CONTAINER_APP_NAME", // Azure Container Apps
  "KUBERNETES_SERVICE_HOST",
  "DYNO", // Heroku
  "FLY_APP_NAME",
  "RENDER",
  "RAILWAY_REPLICA_ID",
  "DENO_DEPLOYMENT_ID",
];

export function hostRunsManyInstances(): boolean {
  if (runtime.navigator?.userAgent === "Cloudflare-Workers" || runtime.EdgeRuntime) return true;
  const env = optionalEnvironment();
  // PM2 numbers the instances of an app from 0.
  return HOST_VARIABLES.some((name) => env[name]) || Number(env.NODE_APP_INSTANCE) > 0;
}
