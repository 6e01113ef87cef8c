import { flag } from "../../../repo/kind.js";
import { addPolicy, addUser, allow, policyOf } from "./iam.js";
import { defineType, region } from "./type.js";

const CONTENT_ACTIONS = [
  ...["GetAuthorizationToken", "BatchCheckLayerAvailability", "GetDownloadUrlForLayer", "GetRepositoryPolicy"],
  ...["DescribeRepositories", "ListImages", "DescribeImages", "BatchGetImage"],
  ...["InitiateLayerUpload", "UploadLayerPart", "CompleteLayerUpload", "PutImage"],
].map((action) => `ecr:${action}`);

export const ecr = defineType({
  options: { region, public: flag },
  build(builder, options) {
    const { id, tags, hasOldNames } = builder;
    const { region, provider } = builder.locate(options.region);
    const url = options.public
      ? builder
          .add("aws_ecrpublic_repository", id, { repository_name: id, tags: hasOldNames ? undefined : tags, provider })
          .get("repository_uri")
      : builder.add("aws_ecr_repository", id, { name: id, tags, provider }).get("repository_url");
    builder.output("url", url);
    builder.output("aws_region", region);
    const path = `repository/${id}`;
    const arn = options.public ? builder.arn("ecr-public", "", path) : builder.arn("ecr", region, path);
    const policy = policyOf([
      allow(["ecr:ListImages"], arn, "ListImagesInRepository"),
      allow(["ecr:GetAuthorizationToken"], "*", "GetAuthorizationToken"),
      allow(CONTENT_ACTIONS, arn, "ManageRepositoryContents"),
    ]);
    addPolicy(builder, addUser(builder), policy);
  },
});
