terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 5.0" }
  }
}

variable "input" {
  description = "The resource as JSON, with the keys data and provision."
  type        = string
}

locals {
  data = jsondecode(var.input).data
}

provider "aws" {
  region = local.data.region
}

resource "aws_kms_key" "this" {
  description              = try(local.data.description, "app-interface created KMS key")
  key_usage                = try(upper(local.data.key_usage), null)
  customer_master_key_spec = try(upper(local.data.customer_master_key_spec), null)
  deletion_window_in_days  = try(local.data.deletion_window_in_days, null)
  enable_key_rotation      = try(local.data.enable_key_rotation, null)
  is_enabled               = try(local.data.is_enabled, null)
  policy                   = try(local.data.policy, null)
  tags                     = local.data.tags
}

resource "aws_kms_alias" "this" {
  name          = "alias/${local.data.identifier}"
  target_key_id = aws_kms_key.this.key_id
}

output "key_id" {
  value = aws_kms_key.this.key_id
}
