terraform {
  required_providers {
    aws    = { source = "hashicorp/aws", version = "~> 5.0" }
    random = { source = "hashicorp/random", version = "~> 3.0" }
  }
}

variable "input" {
  description = "The resource as JSON, with the keys data and provision."
  type        = string
}

locals {
  data  = jsondecode(var.input).data
  group = try(local.data.parameter_group, null)
  key   = try(local.data.kms_key_id, null)

  # A key is given by its ARN, or as the identifier of a kms resource.
  key_is_named = local.key != null && !can(regex("^arn:", local.key))
  unsupported = [
    for field in ["replica_source", "blue_green_deployment", "enhanced_monitoring", "event_notifications"] :
    field if can(local.data[field])
  ]
}

provider "aws" {
  region = local.data.region
}

data "aws_kms_alias" "key" {
  count = local.key_is_named ? 1 : 0
  name  = "alias/${local.key}"
}

# Changing reset_password replaces the password, which needs an approval like any replacement.
resource "random_password" "this" {
  length  = 20
  special = false
  keepers = { reset = try(local.data.reset_password, "") }
}

resource "aws_db_parameter_group" "this" {
  count       = local.group == null ? 0 : 1
  name        = "${local.data.identifier}-${try(local.group.name, "pg")}"
  family      = local.group.family
  description = try(local.group.description, null)
  tags        = local.data.tags

  dynamic "parameter" {
    for_each = try(local.group.parameters, [])
    content {
      name         = parameter.value.name
      value        = parameter.value.value
      apply_method = try(parameter.value.apply_method, null)
    }
  }
}

resource "aws_db_instance" "this" {
  identifier                  = local.data.identifier
  engine                      = local.data.engine
  engine_version              = try(local.data.engine_version, null)
  instance_class              = local.data.instance_class
  allocated_storage           = local.data.allocated_storage
  max_allocated_storage       = try(local.data.max_allocated_storage, null)
  storage_type                = try(local.data.storage_type, null)
  storage_encrypted           = try(local.data.storage_encrypted, local.key != null)
  kms_key_id                  = local.key_is_named ? data.aws_kms_alias.key[0].target_key_arn : local.key
  db_name                     = try(local.data.db_name, local.data.name, null)
  username                    = local.data.username
  password                    = random_password.this.result
  parameter_group_name        = one(aws_db_parameter_group.this[*].name)
  db_subnet_group_name        = try(local.data.db_subnet_group_name, null)
  vpc_security_group_ids      = try(local.data.vpc_security_group_ids, null)
  availability_zone           = try(local.data.availability_zone, null)
  multi_az                    = try(local.data.multi_az, null)
  backup_retention_period     = try(local.data.backup_retention_period, 7)
  allow_major_version_upgrade = try(local.data.allow_major_version_upgrade, null)
  auto_minor_version_upgrade  = try(local.data.auto_minor_version_upgrade, null)
  apply_immediately           = try(local.data.apply_immediately, null)
  deletion_protection         = try(local.data.deletion_protection, null)
  skip_final_snapshot         = try(local.data.skip_final_snapshot, false)
  final_snapshot_identifier   = "${local.data.identifier}-final"
  tags                        = local.data.tags

  timeouts {
    create = try(local.data.timeouts.create, null)
    update = try(local.data.timeouts.update, null)
    delete = try(local.data.timeouts.delete, null)
  }

  lifecycle {
    precondition {
      condition     = length(local.unsupported) == 0
      error_message = "This module does not support ${join(", ", local.unsupported)}."
    }
  }
}

output "db_host" {
  value = aws_db_instance.this.address
}

output "db_port" {
  value = aws_db_instance.this.port
}

output "db_name" {
  value = try(local.data.output_resource_db_name, aws_db_instance.this.db_name)
}

output "db_user" {
  value = aws_db_instance.this.username
}

output "db_password" {
  value     = random_password.this.result
  sensitive = true
}

# A null output is left out. This one is a reference, which is resolved when the Secret is written.
output "db_ca_cert" {
  value = try("__vault__:${jsonencode(local.data.ca_cert)}", null)
}
