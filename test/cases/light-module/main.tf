# Behaves like the example's kms module, and needs no provider, so it runs in a fraction of the time.
variable "input" {
  type = string
}

locals {
  data = jsondecode(var.input).data
}

resource "terraform_data" "this" {
  input            = local.data.description
  triggers_replace = try(local.data.key_usage, "")

  provisioner "local-exec" {
    command = "touch ${local.data.made_in}/${local.data.identifier}.${self.id}"
  }
}

output "key_id" {
  value = terraform_data.this.id
}

output "description" {
  value = local.data.description
}
