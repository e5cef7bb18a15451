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

/// A site with every document, as the build writes them.
async fn with_documents(flags: &[&str]) -> Rig {
    let folder = tempfile::tempdir().unwrap();
    for document in links::Document::all() {
        let html = guide::document(document, &guide::Files::default());
        std::fs::write(folder.path().join(document.file()), html).unwrap();
    }
    std::fs::write(folder.path().join("robots.txt"), "User-agent: *\nDisallow: /api/\n").unwrap();
    Rig::start(&[&["--static-dir", folder.path().to_str().unwrap()], flags].concat()).await
}

async fn text(rig: &Rig, path: &str) -> String {
    rig.get(path).await.text().await.unwrap()
}

#[tokio::test]
async fn each_address_gets_its_document_and_an_unknown_one_a_404() {
    let rig = with_documents(&[]).await;
    for (path, status, heading) in [
        ("index.html", 200, "Your chess numbers, between rounds"),
        ("fide?rating=1800", 200, "FIDE Rating Estimator"),
        ("fide/", 200, "FIDE Rating Estimator"),
        ("lichess/a.png", 200, "Lichess Analysis"),
        ("fide/1", 404, "Page not found"),
        ("favicon.ico", 404, "Page not found"),
        ("nowhere/at/all", 404, "Page not found"),
    ] {
        let response = rig.get(path).await;
        assert_eq!(response.status(), status, "{path}");
        let html = response.text().await.unwrap();
        assert!(html.contains(&format!("<h1>{heading}</h1>")), "{path}");
        assert!(html.contains("<base href=\"/\" />"), "{path}");
    }
}

#[tokio::test]
async fn an_address_that_names_someone_is_noindex_and_its_document_names_nobody() {
    let rig = with_documents(&[]).await;
    for path in ["player/90000001", "roster?ids=90000001", "games?lichess=90000001"] {
        let response = rig.get(path).await;
        assert_eq!(header(&response, "x-robots-tag"), "noindex", "{path}");
        assert!(!response.text().await.unwrap().contains("90000001"), "{path}");
    }
    assert_eq!(header(&rig.get("roster").await, "x-robots-tag"), "");
}

#[tokio::test]
async fn absolute_addresses_come_from_the_flag_or_else_the_request() {
    let rig = with_documents(&["--site-url", "https://example.org/chess"]).await;
    let html = text(&rig, "elo").await;
    assert!(html.contains("<base href=\"/chess/\" />"));
    assert!(html.contains("\"canonical\" href=\"https://example.org/chess/elo\""));
    assert!(text(&rig, "sitemap.xml").await.contains("<loc>https://example.org/chess/elo</loc>"));

    let rig = with_documents(&[]).await;
    assert!(text(&rig, "robots.txt").await.contains(&format!("Sitemap: {}/sitemap.xml", rig.url)));
    for (host, image) in [("a.example", "https://a.example/preview.png"), ("a\"b", "/preview.png")]
    {
        let request = rig.client.get(format!("{}/elo", rig.url)).header("host", host);
        let response = request.header("x-forwarded-proto", "https").send().await.unwrap();
        let html = response.text().await.unwrap();
        assert!(html.contains(&format!("\"og:image\" content=\"{image}\"")), "{host}");
    }
}

#[tokio::test]
async fn an_edited_base_and_robots_file_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("index.html"), "<base href=\"/chess/\" />").unwrap();
    std::fs::write(folder.path().join("robots.txt"), "Disallow: /").unwrap();
    let rig = Rig::start(&["--static-dir", folder.path().to_str().unwrap()]).await;
    assert_eq!(text(&rig, "elo").await, "<base href=\"/chess/\" />");
    assert_eq!(text(&rig, "robots.txt").await, "Disallow: /");
}
