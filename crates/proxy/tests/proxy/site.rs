use super::*;

#[tokio::test]
async fn serves_the_app_with_deep_links_and_security_headers() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("assets")).unwrap();
    for (name, text) in
        [("index.html", "page"), ("assets/a-1.js", "code"), ("assets/a-1.js.br", "packed")]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let rig = Rig::start(&["--static-dir", folder.path().to_str().unwrap(), "--demo"]).await;

    let page = rig.get("player/12345678?pool=Q").await;
    let policy = header(&page, "content-security-policy");
    assert!(
        policy.contains("script-src 'self' 'wasm-unsafe-eval';")
            && !policy.contains("unsafe-inline")
    );
    assert_eq!(
        (header(&page, "x-content-type-options"), header(&page, "cache-control")),
        ("nosniff", "no-cache")
    );
    assert_eq!(page.text().await.unwrap(), "page");

    let script =
        rig.client.get(format!("{}/assets/a-1.js", rig.url)).header("accept-encoding", "br");
    let script = script.send().await.unwrap();
    assert_eq!(header(&script, "content-encoding"), "br");
    assert!(header(&script, "cache-control").contains("immutable"));
    assert_eq!(rig.get("assets/a-0.js").await.status(), 404);
    assert_eq!(json(rig.get("config.json").await).await["demo"], true);
    assert_eq!(json(rig.get("api/health").await).await["status"], "ok");
    assert_eq!(rig.outcome("api/nothing").await, (404, "unknown_route".into()));
}
