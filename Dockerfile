# shardgate with the programs that it runs, each at a version that the tests have run.
FROM mambaorg/micromamba:2.3.2 AS programs
USER root
RUN micromamba create --yes --prefix /opt/programs --override-channels --channel conda-forge \
    nodejs=24.16.0 git=2.56.0 openssh=10.5p1 kubernetes-helm=4.2.0 kustomize=5.8.1 go-sops=3.13.1 opentofu=1.11.5

FROM debian:bookworm-slim
COPY --from=programs /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=programs /opt/programs /opt/programs
COPY dist /opt/shardgate/dist
RUN ln -s /opt/shardgate/dist/main.js /usr/local/bin/shardgate
ENV PATH=/opt/programs/bin:$PATH
# No entry point, since CI runners start a shell in the image.
CMD ["shardgate", "--help"]
