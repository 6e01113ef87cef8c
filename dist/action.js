"use strict";
var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", { value: true });
// The GitHub Action's entry point: it turns the inputs of action.yml into `shardgate ci` and its flags.
const input = (name) => process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";
const VALUED = ["repo", "check", "name", "stage", "cache-dir", "output-dir", "parts", "part", "gather", "metrics-file"];
const LISTED = ["shard", "integration", "cluster", "exclude-cluster", "namespace", "account", "exclude-account"];
const valued = VALUED.filter((name) => input(name) !== "");
const switches = ["all", "allow-rewrite", "trust-head", "internal", "external", "debug"].filter((name) => input(name).toLowerCase() === "true");
if (input("token") !== "")
    process.env.GITHUB_TOKEN = input("token");
process.argv.splice(2, Infinity, "ci", ...valued.map((name) => `--${name}=${input(name)}`), ...LISTED.flatMap((name) => (input(name).match(/[^\s,]+/g) ?? []).map((value) => `--${name}=${value}`)), ...switches.map((name) => `--${name}`));
void Promise.resolve().then(() => __importStar(require("./main.js")));
