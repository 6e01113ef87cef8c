#!/bin/sh
# The entry point of an image that runs the module in the current folder as a Job.
set -eu

# The Job's volumes are mounted below ROOT, which is empty in a container.
root=${ROOT:-}
export AWS_SHARED_CREDENTIALS_FILE="$root/credentials"
TF_VAR_input=$(cat "$root/inputs/input.json")
export TF_VAR_input

cat >backend.tf <<'BACKEND'
locals {
  state = jsondecode(var.input).provision.module_provision_data
}

terraform {
  backend "s3" {
    bucket       = local.state.tf_state_bucket
    region       = local.state.tf_state_region
    key          = local.state.tf_state_key
    profile      = "external-resources-state"
    use_lockfile = true
  }
}
BACKEND

mode=
if [ "$ACTION" = Destroy ]; then mode=-destroy; fi

tofu init -input=false -no-color
if [ "${DRY_RUN:-True}" != False ]; then
  exec tofu plan -input=false -no-color -lock=false $mode
fi
tofu apply -input=false -no-color -auto-approve $mode
if [ "$ACTION" = Apply ]; then tofu output -json >"$root/work/output.json"; fi
