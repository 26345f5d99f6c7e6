<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open Video, DICOM or Bundle…</source>
        <translation>Video, DICOM oder Paket ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open Recent Stud&amp;y</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open from the P&amp;ACS…</source>
        <translation>Aus dem P&amp;ACS öffnen…</translation>
    </message>
    <message>
        <source>Open Synthetic &amp;Practice Study</source>
        <translation>S&amp;ynthetische Übungsuntersuchung öffnen</translation>
    </message>
    <message>
        <source>&amp;Import Polyp Stills…</source>
        <translation>Polypenbilder &amp;importieren…</translation>
    </message>
    <message>
        <source>Import Folder of &amp;Stills…</source>
        <translation>Ordner &amp;mit Standbildern importieren…</translation>
    </message>
    <message>
        <source>Capture Stills from a &amp;Video…</source>
        <translation>Standbilder aus &amp;Video erfassen…</translation>
    </message>
    <message>
        <source>&amp;Locate Moved Recording…</source>
        <translation>Verschobene Aufnahme suc&amp;hen…</translation>
    </message>
    <message>
        <source>Import Fi&amp;ndings…</source>
        <translation>Bef&amp;unde importieren…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Report as &amp;PDF…</source>
        <translation>Bericht als &amp;PDF…</translation>
    </message>
    <message>
        <source>Findings as &amp;CSV…</source>
        <translation>Befunde als &amp;CSV…</translation>
    </message>
    <message>
        <source>Study as &amp;JSON…</source>
        <translation>Untersuchung als &amp;JSON…</translation>
    </message>
    <message>
        <source>Marks and Pictures as C&amp;OCO…</source>
        <translation>Markierungen und Bilder als C&amp;OCO…</translation>
    </message>
    <message>
        <source>Report and Key Images as &amp;DICOM…</source>
        <translation>Bericht und Schlüsselbilder als &amp;DICOM…</translation>
    </message>
    <message>
        <source>Report as &amp;FHIR…</source>
        <translation>Bericht als &amp;FHIR…</translation>
    </message>
    <message>
        <source>&amp;Bundle for Another Library…</source>
        <translation>Paket für eine andere &amp;Bibliothek…</translation>
    </message>
    <message>
        <source>Export for Researc&amp;h…</source>
        <translation>Fü&amp;r die Forschung exportieren…</translation>
    </message>
    <message>
        <source>Send Report &amp;to the PACS…</source>
        <translation>Bericht an das &amp;PACS senden…</translation>
    </message>
    <message>
        <source>PACS &amp;Connection…</source>
        <translation>PA&amp;CS-Verbindung…</translation>
    </message>
    <message>
        <source>P&amp;rint Report…</source>
        <translation>Bericht &amp;drucken…</translation>
    </message>
    <message>
        <source>&amp;Delete Study…</source>
        <translation>Untersuchung &amp;löschen…</translation>
    </message>
    <message>
        <source>&amp;Backups…</source>
        <translation>&amp;Sicherungen…</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Patient and Examination</source>
        <translation>&amp;Patient und Untersuchung</translation>
    </message>
    <message>
        <source>&amp;Search the List</source>
        <translation>Liste durch&amp;suchen</translation>
    </message>
    <message>
        <source>Change &amp;Reader…</source>
        <translation>Be&amp;funder wechseln…</translation>
    </message>
    <message>
        <source>Read &amp;Blind</source>
        <translation>&amp;Verblindet befunden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Worklist</source>
        <translation>&amp;Arbeitsliste</translation>
    </message>
    <message>
        <source>&amp;Read the Study</source>
        <translation>&amp;Untersuchung befunden</translation>
    </message>
    <message>
        <source>P&amp;olyps</source>
        <translation>&amp;Polypen</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>Re&amp;port</source>
        <translation>&amp;Bericht</translation>
    </message>
    <message>
        <source>Mo&amp;dels</source>
        <translation>&amp;Modelle</translation>
    </message>
    <message>
        <source>Awaiting &amp;Histology</source>
        <translation>Ausstehende &amp;Histologie</translation>
    </message>
    <message>
        <source>Polyp &amp;Audit</source>
        <translation>Polypen-Au&amp;dit</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Abspielen oder Pause</translation>
    </message>
    <message>
        <source>Play &amp;Backwards or Pause</source>
        <translation>&amp;Rückwärts abspielen oder Pause</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Next Picture</source>
        <translation>&amp;Nächstes Bild</translation>
    </message>
    <message>
        <source>P&amp;revious Picture</source>
        <translation>&amp;Vorheriges Bild</translation>
    </message>
    <message>
        <source>Next Frame of the File</source>
        <translation>Nächstes Bild der Datei</translation>
    </message>
    <message>
        <source>Previous Frame of the File</source>
        <translation>Vorheriges Bild der Datei</translation>
    </message>
    <message>
        <source>100 Frames &amp;On</source>
        <translation>100 Bilder v&amp;or</translation>
    </message>
    <message>
        <source>100 Frames Bac&amp;k</source>
        <translation>100 Bilder &amp;zurück</translation>
    </message>
    <message>
        <source>F&amp;irst Frame</source>
        <translation>&amp;Erstes Bild</translation>
    </message>
    <message>
        <source>&amp;Last Frame</source>
        <translation>Le&amp;tztes Bild</translation>
    </message>
    <message>
        <source>&amp;Go to Frame…</source>
        <translation>&amp;Gehe zu Bild…</translation>
    </message>
    <message>
        <source>Next &amp;Unread Stretch</source>
        <translation>Nächster &amp;ungesichteter Abschnitt</translation>
    </message>
    <message>
        <source>Next Way to Read</source>
        <translation>Nächster Befundungsmodus</translation>
    </message>
    <message>
        <source>Play the &amp;Context</source>
        <translation>&amp;Kontext abspielen</translation>
    </message>
    <message>
        <source>More Sensitive Shortlist</source>
        <translation>Sensitivere Vorauswahl</translation>
    </message>
    <message>
        <source>Less Sensitive Shortlist</source>
        <translation>Weniger sensitive Vorauswahl</translation>
    </message>
    <message>
        <source>First Gastric Image</source>
        <translation>Erstes Magenbild</translation>
    </message>
    <message>
        <source>First Duodenal Image</source>
        <translation>Erstes Duodenalbild</translation>
    </message>
    <message>
        <source>First Caecal Image</source>
        <translation>Erstes Zökumbild</translation>
    </message>
    <message>
        <source>En&amp;ter the Capsule&apos;s Clock…</source>
        <translation>Ka&amp;pselzeit eingeben…</translation>
    </message>
    <message>
        <source>Pic&amp;ture</source>
        <translation>B&amp;ild</translation>
    </message>
    <message>
        <source>&amp;Single View</source>
        <translation>&amp;Einzelansicht</translation>
    </message>
    <message>
        <source>&amp;Dual View</source>
        <translation>&amp;Doppelansicht</translation>
    </message>
    <message>
        <source>&amp;Quad View</source>
        <translation>&amp;Viereransicht</translation>
    </message>
    <message>
        <source>&amp;Mosaic</source>
        <translation>&amp;Mosaik</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>Brighter</source>
        <translation>Heller</translation>
    </message>
    <message>
        <source>Darker</source>
        <translation>Dunkler</translation>
    </message>
    <message>
        <source>More Contrast</source>
        <translation>Mehr Kontrast</translation>
    </message>
    <message>
        <source>Less Contrast</source>
        <translation>Weniger Kontrast</translation>
    </message>
    <message>
        <source>Sharper</source>
        <translation>Schärfer</translation>
    </message>
    <message>
        <source>Softer</source>
        <translation>Weicher</translation>
    </message>
    <message>
        <source>&amp;Enhance Red</source>
        <translation>&amp;Rot verstärken</translation>
    </message>
    <message>
        <source>&amp;Original or Adjusted</source>
        <translation>&amp;Original oder angepasst</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>&amp;Heatmap</translation>
    </message>
    <message>
        <source>Side &amp;by Side…</source>
        <translation>&amp;Nebeneinander…</translation>
    </message>
    <message>
        <source>Zoom Timeline In</source>
        <translation>Zeitleiste vergrößern</translation>
    </message>
    <message>
        <source>Zoom Timeline Out</source>
        <translation>Zeitleiste verkleinern</translation>
    </message>
    <message>
        <source>F&amp;indings</source>
        <translation>Be&amp;funde</translation>
    </message>
    <message>
        <source>&amp;Next in List</source>
        <translation>&amp;Nächster in der Liste</translation>
    </message>
    <message>
        <source>&amp;Previous in List</source>
        <translation>&amp;Vorheriger in der Liste</translation>
    </message>
    <message>
        <source>Swi&amp;tch List</source>
        <translation>Liste &amp;wechseln</translation>
    </message>
    <message>
        <source>&amp;Accept Suggestion</source>
        <translation>Vorschlag &amp;annehmen</translation>
    </message>
    <message>
        <source>&amp;Reject Suggestion</source>
        <translation>Vo&amp;rschlag ablehnen</translation>
    </message>
    <message>
        <source>New &amp;Finding on This Frame</source>
        <translation>Neuer Be&amp;fund in diesem Bild</translation>
    </message>
    <message>
        <source>Choose &amp;Label</source>
        <translation>Be&amp;zeichnung wählen</translation>
    </message>
    <message>
        <source>Next Bleeding &amp;Potential</source>
        <translation>Nächstes Blutungs&amp;potenzial</translation>
    </message>
    <message>
        <source>Draw Box, Ellipse or Arrow</source>
        <translation>Rahmen, Ellipse oder Pfeil zeichnen</translation>
    </message>
    <message>
        <source>&amp;Write Note</source>
        <translation>N&amp;otiz schreiben</translation>
    </message>
    <message>
        <source>&amp;Start Finding Here</source>
        <translation>Befund hier &amp;beginnen</translation>
    </message>
    <message>
        <source>&amp;End Finding Here</source>
        <translation>Befund hier be&amp;enden</translation>
    </message>
    <message>
        <source>Use as &amp;Key Image</source>
        <translation>Als &amp;Schlüsselbild verwenden</translation>
    </message>
    <message>
        <source>Remove &amp;Marks from This Picture</source>
        <translation>&amp;Markierungen aus diesem Bild entfernen</translation>
    </message>
    <message>
        <source>&amp;Delete Finding</source>
        <translation>Befund &amp;löschen</translation>
    </message>
    <message>
        <source>Select All Listed Findings</source>
        <translation>Alle aufgelisteten Befunde auswählen</translation>
    </message>
    <message>
        <source>Desele&amp;ct Finding</source>
        <translation>Befundauswahl a&amp;ufheben</translation>
    </message>
    <message>
        <source>Find Sim&amp;ilar Pictures</source>
        <translation>Ä&amp;hnliche Bilder suchen</translation>
    </message>
    <message>
        <source>Save Finding as Picture…</source>
        <translation>Befund als Bild speichern…</translation>
    </message>
    <message>
        <source>Save Finding as Clip…</source>
        <translation>Befund als Clip speichern…</translation>
    </message>
    <message>
        <source>Next Image</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Previous Image</source>
        <translation>Vorheriges Bild</translation>
    </message>
    <message>
        <source>Also Select Next Image</source>
        <translation>Auch nächstes Bild auswählen</translation>
    </message>
    <message>
        <source>Next Polyp</source>
        <translation>Nächster Polyp</translation>
    </message>
    <message>
        <source>Previous Polyp</source>
        <translation>Vorheriger Polyp</translation>
    </message>
    <message>
        <source>&amp;Next Polyp That Needs Attention</source>
        <translation>&amp;Nächster Polyp mit Handlungsbedarf</translation>
    </message>
    <message>
        <source>&amp;Record This Polyp</source>
        <translation>Diesen Polypen &amp;dokumentieren</translation>
    </message>
    <message>
        <source>Back to the Image</source>
        <translation>Zurück zum Bild</translation>
    </message>
    <message>
        <source>New &amp;Polyp from Selected Images</source>
        <translation>Neuer &amp;Polyp aus ausgewählten Bildern</translation>
    </message>
    <message>
        <source>&amp;Add Selected Images to</source>
        <translation>&amp;Ausgewählte Bilder zuordnen</translation>
    </message>
    <message>
        <source>Polyp &amp;%1</source>
        <translation>Polyp &amp;%1</translation>
    </message>
    <message>
        <source>&amp;No Polyp</source>
        <translation>&amp;Kein Polyp</translation>
    </message>
    <message>
        <source>&amp;Second Polyp in This Picture</source>
        <translation>&amp;Zweiter Polyp in diesem Bild</translation>
    </message>
    <message>
        <source>Next Light &amp;Mode</source>
        <translation>Nächster Licht&amp;modus</translation>
    </message>
    <message>
        <source>Next &amp;Focus</source>
        <translation>Nächster &amp;Fokus</translation>
    </message>
    <message>
        <source>&amp;Leave Out of the Vote, or Let Vote</source>
        <translation>Vom Votum a&amp;usschließen oder einbeziehen</translation>
    </message>
    <message>
        <source>Show or Hide &amp;Evidence</source>
        <translation>&amp;Hinweise ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Remove &amp;Box</source>
        <translation>&amp;Rahmen entfernen</translation>
    </message>
    <message>
        <source>Remove Selected &amp;Images</source>
        <translation>Ausgewählte &amp;Bilder entfernen</translation>
    </message>
    <message>
        <source>&amp;Delete Polyp</source>
        <translation>Polypen &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Hide Votes until I Have Called</source>
        <translation>&amp;Voten bis zu meiner Diagnose verbergen</translation>
    </message>
    <message>
        <source>Next Cluster</source>
        <translation>Nächstes Cluster</translation>
    </message>
    <message>
        <source>Previous Cluster</source>
        <translation>Vorheriges Cluster</translation>
    </message>
    <message>
        <source>&amp;Name Cluster</source>
        <translation>Cluster be&amp;nennen</translation>
    </message>
    <message>
        <source>S&amp;kip Cluster in Playback</source>
        <translation>Cluster bei &amp;Wiedergabe überspringen</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>Vorheriges Bild</translation>
    </message>
    <message>
        <source>Most Typical or Most Suspicious &amp;First</source>
        <translation>Typischste oder verdächtigste &amp;zuerst</translation>
    </message>
    <message>
        <source>&amp;Open Picture</source>
        <translation>Bild ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Find &amp;Similar</source>
        <translation>Ähnliche &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Tag Selection</source>
        <translation>Auswahl &amp;etikettieren</translation>
    </message>
    <message>
        <source>Clear Selection</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Next &amp;Colouring</source>
        <translation>Nächste E&amp;infärbung</translation>
    </message>
    <message>
        <source>2D or 3&amp;D</source>
        <translation>2D oder 3&amp;D</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Whole Map</source>
        <translation>Ganze Karte</translation>
    </message>
    <message>
        <source>Save Map as &amp;Picture…</source>
        <translation>Karte als &amp;Bild speichern…</translation>
    </message>
    <message>
        <source>Put in the &amp;Report, or Take Out</source>
        <translation>In den Be&amp;richt aufnehmen oder herausnehmen</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>Be&amp;richt</translation>
    </message>
    <message>
        <source>&amp;Draft Summary</source>
        <translation>&amp;Zusammenfassung entwerfen</translation>
    </message>
    <message>
        <source>&amp;Sign…</source>
        <translation>&amp;Signieren…</translation>
    </message>
    <message>
        <source>&amp;Compare Readers…</source>
        <translation>&amp;Befunder vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Versions and Edits…</source>
        <translation>&amp;Versionen und Änderungen…</translation>
    </message>
    <message>
        <source>Clinic, &amp;Logo and Paper…</source>
        <translation>Klinik, &amp;Logo und Papier…</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>Ana&amp;lyse</translation>
    </message>
    <message>
        <source>&amp;Analyse or Resume</source>
        <translation>&amp;Analysieren oder fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Cancel Analysis</source>
        <translation>Analyse a&amp;bbrechen</translation>
    </message>
    <message>
        <source>Add a &amp;Model…</source>
        <translation>&amp;Modell hinzufügen…</translation>
    </message>
    <message>
        <source>Make the Model the &amp;Default</source>
        <translation>Modell als &amp;Standard festlegen</translation>
    </message>
    <message>
        <source>Analyse the &amp;Open Study with the Model</source>
        <translation>&amp;Offene Untersuchung mit dem Modell analysieren</translation>
    </message>
    <message>
        <source>&amp;Remove the Model…</source>
        <translation>Modell &amp;entfernen…</translation>
    </message>
    <message>
        <source>Start, Cancel or Resume &amp;Fine-Tuning</source>
        <translation>Nach&amp;training starten, abbrechen oder fortsetzen</translation>
    </message>
    <message>
        <source>Adopt the &amp;New Model</source>
        <translation>&amp;Neues Modell übernehmen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Enteron</source>
        <translation>Über &amp;Enteron</translation>
    </message>
</context>
<context>
    <name>AnalysisProgress</name>
    <message>
        <source>%1 was changed or removed while it was being analysed.</source>
        <translation>%1 wurde während der Analyse geändert oder entfernt.</translation>
    </message>
    <message>
        <source>Waiting for another Enteron that is analysing this recording</source>
        <translation>Warten auf ein anderes Enteron, das diese Aufnahme analysiert</translation>
    </message>
    <message>
        <source>Analysing %1%</source>
        <translation>Analyse %1 %</translation>
    </message>
    <message>
        <source>Analysing frame %1</source>
        <translation>Analyse von Bild %1</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 Bilder/s</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>noch %1:%2</translation>
    </message>
</context>
<context>
    <name>Analyze</name>
    <message>
        <source>Frame %1 is unreadable: %2</source>
        <translation>Bild %1 ist unlesbar: %2</translation>
    </message>
    <message>
        <source>The file repeats its pictures unevenly, so a capture rate gives no time without --frames-per-picture.</source>
        <translation>Die Datei wiederholt ihre Bilder ungleichmäßig, daher ergibt eine Aufnahmerate ohne --frames-per-picture keine Zeit.</translation>
    </message>
    <message>
        <source>The file holds each picture %1 times.</source>
        <translation>Die Datei enthält jedes Bild %1-mal.</translation>
    </message>
    <message>
        <source>%1 holds %2 recordings, which are now studies of their own, and a CSV is for one. Analyse it without --csv, or name one recording.</source>
        <translation>%1 enthält %2 Aufnahmen, die nun eigene Untersuchungen sind; eine CSV-Datei gilt aber nur für eine. Analysieren Sie ohne --csv, oder geben Sie eine Aufnahme an.</translation>
    </message>
    <message>
        <source>%1 scored %2 of %3 frames. Suggestions: %4.</source>
        <translation>%1 hat %2 von %3 Bildern bewertet. Vorschläge: %4.</translation>
    </message>
    <message>
        <source>Frames that are too dark or show no endoscopic picture: %1.</source>
        <translation>Bilder, die zu dunkel sind oder kein endoskopisches Bild zeigen: %1.</translation>
    </message>
</context>
<context>
    <name>Association</name>
    <message>
        <source>The exchange with the PACS was cancelled.</source>
        <translation>Der Austausch mit dem PACS wurde abgebrochen.</translation>
    </message>
    <message>
        <source>it refused the connection. Check both AE titles, and that it knows this computer</source>
        <translation>es hat die Verbindung abgelehnt. Prüfen Sie beide AE-Titel und ob es diesen Computer kennt</translation>
    </message>
    <message>
        <source>it cannot be reached. Check the host, the port and the network</source>
        <translation>es ist nicht erreichbar. Prüfen Sie Host, Port und Netzwerk</translation>
    </message>
    <message>
        <source>it gave no answer within %1 seconds</source>
        <translation>es hat nicht innerhalb von %1 Sekunden geantwortet</translation>
    </message>
    <message>
        <source>The PACS at %1:%2 cannot be used: %3.</source>
        <translation>Das PACS unter %1:%2 kann nicht verwendet werden: %3.</translation>
    </message>
    <message>
        <source>The PACS at %1 did not carry out the request (DICOM status %2). It may not allow %3 to make it.</source>
        <translation>Das PACS unter %1 hat die Anfrage nicht ausgeführt (DICOM-Status %2). Möglicherweise ist %3 dazu nicht berechtigt.</translation>
    </message>
    <message>
        <source>The PACS at %1 does not offer %2.</source>
        <translation>Das PACS unter %1 bietet %2 nicht an.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Another Enteron is backing up this library.</source>
        <translation>Ein anderes Enteron sichert gerade diese Bibliothek.</translation>
    </message>
    <message>
        <source>No backup was made, because the library&apos;s disk is nearly full.</source>
        <translation>Es wurde keine Sicherung erstellt, weil der Datenträger der Bibliothek fast voll ist.</translation>
    </message>
    <message>
        <source>The library is open in another Enteron. Close that one first.</source>
        <translation>Die Bibliothek ist in einem anderen Enteron geöffnet. Schließen Sie dieses zuerst.</translation>
    </message>
    <message>
        <source>The backup %1 is empty.</source>
        <translation>Die Sicherung %1 ist leer.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>%1 kann nicht entfernt werden: %2.</translation>
    </message>
</context>
<context>
    <name>Bundle</name>
    <message>
        <source>it was written by a newer version of Enteron</source>
        <translation>die Datei stammt aus einer neueren Version von Enteron</translation>
    </message>
    <message>
        <source>it is cut short or damaged</source>
        <translation>die Datei ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>it names no recording</source>
        <translation>die Datei nennt keine Aufnahme</translation>
    </message>
    <message>
        <source>it was made from another recording than this study</source>
        <translation>die Datei stammt von einer anderen Aufnahme als diese Untersuchung</translation>
    </message>
    <message>
        <source>A bundle holds a capsule study, and study %1 is a colonoscopy.</source>
        <translation>Ein Paket enthält eine Kapseluntersuchung, Untersuchung %1 ist aber eine Koloskopie.</translation>
    </message>
</context>
<context>
    <name>CapsuleClock</name>
    <message>
        <source>The clock cannot read %1 at frame %2, as it reads %3 at frame %4.</source>
        <translation>Die Kapselzeit kann bei Bild %2 nicht %1 sein, da sie bei Bild %4 %3 ist.</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>frames %1–%2</source>
        <translation>Bilder %1–%2</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Reading blind</source>
        <translation>Verblindete Befundung</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>Nicht analysiert</translation>
    </message>
    <message>
        <source>The model cannot assess this frame</source>
        <translation>Das Modell kann dieses Bild nicht beurteilen</translation>
    </message>
    <message>
        <source>Model suggests: %1 %2</source>
        <translation>Modellvorschlag: %1 %2</translation>
    </message>
    <message>
        <source>Model&apos;s suspicion %1</source>
        <translation>Verdachtswert des Modells %1</translation>
    </message>
    <message>
        <source>Playing skips %1 frames</source>
        <translation>Wiedergabe überspringt %1 Bilder</translation>
    </message>
    <message>
        <source>Too fast to count as read</source>
        <translation>Zu schnell, um als gesichtet zu zählen</translation>
    </message>
    <message>
        <source>Finding: %1</source>
        <translation>Befund: %1</translation>
    </message>
    <message>
        <source>Tagged: %1</source>
        <translation>Etikett: %1</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
    <message>
        <source>Fine-tuned from %1.</source>
        <translation>Nachtrainiert auf Basis von %1.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>%1 at %2 pixels. It suggests frames from a suspicion of %3.</source>
        <translation>%1 mit %2 Pixeln. Es schlägt Bilder ab einem Verdachtswert von %3 vor.</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>%1 frames in %2 groups: %3.</source>
        <translation>%1 Bilder in %2 Gruppen: %3.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>On %1 frames, which also set its threshold: AUC %2, sensitivity %3, specificity %4. Balanced accuracy over the classes %5.</source>
        <translation>An %1 Bildern, mit denen auch sein Schwellenwert festgelegt wurde: AUC %2, Sensitivität %3, Spezifität %4. Balancierte Genauigkeit über die Klassen %5.</translation>
    </message>
    <message>
        <source>Cannot detect</source>
        <translation>Erkennt nicht</translation>
    </message>
    <message>
        <source>Credit and terms</source>
        <translation>Quellen und Bedingungen</translation>
    </message>
    <message>
        <source>Capsule layers on %1 at %2 pixels. It calls benign below %3.</source>
        <translation>Capsule-Schichten auf %1 mit %2 Pixeln. Unter %3 stuft es als benigne ein.</translation>
    </message>
    <message>
        <source>Cross-validated on %1 boxed polyps: AUC %2, negative predictive value %3, uncertain %4.</source>
        <translation>Kreuzvalidiert an %1 umrahmten Polypen: AUC %2, negativer prädiktiver Wert %3, unsicher %4.</translation>
    </message>
</context>
<context>
    <name>Clip</name>
    <message>
        <source>The clip cannot be encoded: %1.</source>
        <translation>Der Clip kann nicht kodiert werden: %1.</translation>
    </message>
</context>
<context>
    <name>Cluster</name>
    <message>
        <source>Bubbles and turbidity</source>
        <translation>Blasen und Trübung</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Falten</translation>
    </message>
    <message>
        <source>Lumen</source>
        <translation>Lumen</translation>
    </message>
    <message>
        <source>Clear mucosa</source>
        <translation>Klare Mukosa</translation>
    </message>
    <message>
        <source>Clear pathology</source>
        <translation>Deutliche Pathologie</translation>
    </message>
</context>
<context>
    <name>Coco</name>
    <message>
        <source>there is no telling which frame the image &quot;%1&quot; is</source>
        <translation>es ist nicht feststellbar, welches Bild der Aufnahme „%1“ ist</translation>
    </message>
    <message>
        <source>an annotation on frame %1 has no box, or its image no size</source>
        <translation>eine Annotation in Bild %1 hat keinen Rahmen oder ihr Bild keine Größe</translation>
    </message>
    <message>
        <source>the category &quot;%1&quot; is none of the terms %2</source>
        <translation>die Kategorie „%1“ ist keiner der Begriffe %2</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Stopped. The same command goes on from here.</source>
        <translation>Angehalten. Derselbe Befehl macht hier weiter.</translation>
    </message>
</context>
<context>
    <name>CrossValidation</name>
    <message>
        <source>Training needs benign and premalignant polyps, each in at least two groups.</source>
        <translation>Das Training braucht benigne und prämaligne Polypen, jeweils in mindestens zwei Gruppen.</translation>
    </message>
</context>
<context>
    <name>CsvTable</name>
    <message>
        <source>it is not UTF-8 text. In a spreadsheet, save it as &quot;CSV UTF-8&quot;</source>
        <translation>die Datei ist kein UTF-8-Text. Speichern Sie sie in der Tabellenkalkulation als „CSV UTF-8“</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>ein Anführungszeichen ist nicht geschlossen</translation>
    </message>
    <message>
        <source>it has more cells than the header; a value that holds the separator needs quotation marks</source>
        <translation>die Zeile hat mehr Zellen als die Kopfzeile; ein Wert, der das Trennzeichen enthält, braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 has no header row with the columns %2.</source>
        <translation>%1 hat keine Kopfzeile mit den Spalten %2.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, and must be a plain number such as 1024 or 12.5</source>
        <translation>%1 ist „%2“, muss aber eine einfache Zahl wie 1024 oder 12.5 sein</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1, Zeile %2: %3.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the library is read-only</source>
        <translation>die Bibliothek ist schreibgeschützt</translation>
    </message>
    <message>
        <source>The library %1 cannot be used: %2.</source>
        <translation>Die Bibliothek %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>The library %1 is damaged (%2), and was left as it is. File → Backups restores an earlier state.</source>
        <translation>Die Bibliothek %1 ist beschädigt (%2) und wurde nicht verändert. Datei → Sicherungen stellt einen früheren Stand wieder her.</translation>
    </message>
</context>
<context>
    <name>DecodedFrame</name>
    <message>
        <source>A picture cannot be converted: %1.</source>
        <translation>Ein Bild kann nicht umgewandelt werden: %1.</translation>
    </message>
</context>
<context>
    <name>Dicom</name>
    <message>
        <source>The DICOM dictionary is missing from this installation.</source>
        <translation>In dieser Installation fehlt das DICOM-Wörterbuch.</translation>
    </message>
</context>
<context>
    <name>DicomExport</name>
    <message>
        <source>The DICOM file cannot be made: %1.</source>
        <translation>Die DICOM-Datei kann nicht erstellt werden: %1.</translation>
    </message>
    <message>
        <source>DRAFT: %1</source>
        <translation>ENTWURF: %1</translation>
    </message>
    <message>
        <source>Key images</source>
        <translation>Schlüsselbilder</translation>
    </message>
    <message>
        <source>DRAFT: Key images</source>
        <translation>ENTWURF: Schlüsselbilder</translation>
    </message>
</context>
<context>
    <name>DicomFile</name>
    <message>
        <source>%1 is cut short or damaged: its pixel data is missing.</source>
        <translation>%1 ist unvollständig oder beschädigt: Die Pixeldaten fehlen.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged: it holds no whole picture.</source>
        <translation>%1 ist unvollständig oder beschädigt: Die Datei enthält kein ganzes Bild.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is a DICOM file that cannot be read: %2.</source>
        <translation>%1 ist eine DICOM-Datei, die nicht gelesen werden kann: %2.</translation>
    </message>
    <message>
        <source>%1 is a DICOM file with no picture in it.</source>
        <translation>%1 ist eine DICOM-Datei ohne Bild.</translation>
    </message>
    <message>
        <source>%1 is not endoscopy: its modality is %2.</source>
        <translation>%1 ist keine Endoskopie: Die Modalität ist %2.</translation>
    </message>
    <message>
        <source>Frame %1 of %2 is damaged.</source>
        <translation>Bild %1 von %2 ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>%1, tertile %2</source>
        <translation>%1, Tertil %2</translation>
    </message>
    <message>
        <source>Active bleeding: %1</source>
        <translation>Aktive Blutung: %1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>%1, recorded %2 times, first at %3</source>
        <translation>%1, %2-mal dokumentiert, erstmals bei %3</translation>
    </message>
    <message>
        <source>Histology is awaited</source>
        <translation>Histologie steht aus</translation>
    </message>
    <message>
        <source>Histology: %1</source>
        <translation>Histologie: %1</translation>
    </message>
    <message>
        <source>No polyps have been recorded.</source>
        <translation>Es wurden keine Polypen dokumentiert.</translation>
    </message>
    <message>
        <source>No findings have been recorded.</source>
        <translation>Es wurden keine Befunde dokumentiert.</translation>
    </message>
    <message>
        <source>Lewis score %1.</source>
        <translation>Lewis-Score %1.</translation>
    </message>
    <message>
        <source>CECDAI %1.</source>
        <translation>CECDAI %1.</translation>
    </message>
    <message>
        <source>Cleanliness (SB-CLEAR) %1.</source>
        <translation>Sauberkeit (SB-CLEAR) %1.</translation>
    </message>
    <message>
        <source>The capsule reached the caecum; small-bowel transit took %1.</source>
        <translation>Die Kapsel hat das Zökum erreicht; die Dünndarmpassage dauerte %1.</translation>
    </message>
    <message>
        <source>The capsule reached the caecum.</source>
        <translation>Die Kapsel hat das Zökum erreicht.</translation>
    </message>
    <message>
        <source>The capsule did not reach the caecum during the recording. Confirm its excretion: by X-ray if it is not seen within 15 days, or at once if there are symptoms.</source>
        <translation>Die Kapsel hat das Zökum während der Aufnahme nicht erreicht. Bestätigen Sie die Ausscheidung: per Röntgen, wenn sie nicht innerhalb von 15 Tagen beobachtet wird, oder sofort, wenn Symptome bestehen.</translation>
    </message>
</context>
<context>
    <name>EditLog</name>
    <message>
        <source>Undo. %1</source>
        <translation>Rückgängig. %1</translation>
    </message>
    <message>
        <source>Redo. %1</source>
        <translation>Wiederholt. %1</translation>
    </message>
    <message>
        <source>Signed the report</source>
        <translation>Bericht signiert</translation>
    </message>
    <message>
        <source>Began to read blind</source>
        <translation>Verblindete Befundung begonnen</translation>
    </message>
    <message>
        <source>Left blind mode</source>
        <translation>Verblindung aufgehoben</translation>
    </message>
</context>
<context>
    <name>EditSummary</name>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>the map in the report</source>
        <translation>die Karte im Bericht</translation>
    </message>
    <message>
        <source>findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>verdicts</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>verdict on %1</source>
        <translation>Entscheidung über %1</translation>
    </message>
    <message>
        <source>landmarks</source>
        <translation>Landmarken</translation>
    </message>
    <message>
        <source>polyps</source>
        <translation>Polypen</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Polyp images</source>
        <translation>Polypenbilder</translation>
    </message>
    <message>
        <source>Settlement between readers</source>
        <translation>Klärung zwischen Befundern</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiketten</translation>
    </message>
    <message>
        <source>Cluster name or skipping</source>
        <translation>Clustername oder Überspringen</translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation>Patient: %1</translation>
    </message>
    <message>
        <source>Examination date</source>
        <translation>Untersuchungsdatum</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Capsule time</source>
        <translation>Kapselzeit</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>Indikation</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Beurteilung</translation>
    </message>
    <message>
        <source>IBD, polyposis or hereditary syndrome</source>
        <translation>CED, Polyposis oder hereditäres Syndrom</translation>
    </message>
</context>
<context>
    <name>Evaluate</name>
    <message>
        <source>%1 has no frames in the split &quot;%2&quot;. Use --split all for every frame.</source>
        <translation>%1 hat keine Bilder im Split „%2“. Verwenden Sie --split all für alle Bilder.</translation>
    </message>
    <message>
        <source>Scored %1 frames</source>
        <translation>%1 Bilder bewertet</translation>
    </message>
</context>
<context>
    <name>Evaluation</name>
    <message>
        <source>%1 is damaged or is not an image.</source>
        <translation>%1 ist beschädigt oder kein Bild.</translation>
    </message>
    <message>
        <source>Frame %1 is labelled, but the recording has only %2 frames.</source>
        <translation>Bild %1 hat ein Label, die Aufnahme hat aber nur %2 Bilder.</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>%1 epochs</source>
        <translation>%1 Epochen</translation>
    </message>
    <message>
        <source>%1: accuracy</source>
        <translation>%1: Genauigkeit</translation>
    </message>
    <message>
        <source>%1: 1/σ</source>
        <translation>%1: 1/σ</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 is a recording or the library itself, and was left as it is.</source>
        <translation>%1 ist eine Aufnahme oder die Bibliothek selbst und wurde nicht verändert.</translation>
    </message>
</context>
<context>
    <name>Fhir</name>
    <message>
        <source>Capsule endoscopy finding</source>
        <translation>Kapselendoskopischer Befund</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erstes Bild</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letztes Bild</translation>
    </message>
    <message>
        <source>Capsule time</source>
        <translation>Kapselzeit</translation>
    </message>
    <message>
        <source>Bleeding potential (Saurin)</source>
        <translation>Blutungspotenzial (Saurin)</translation>
    </message>
    <message>
        <source>Gastric transit time</source>
        <translation>Magenpassagezeit</translation>
    </message>
    <message>
        <source>Small-bowel transit time</source>
        <translation>Dünndarmpassagezeit</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created: %2.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden: %2.</translation>
    </message>
</context>
<context>
    <name>FindingsList</name>
    <message>
        <source>%1 is %2, and the recording&apos;s frames run from 0 to %3</source>
        <translation>%1 ist %2, die Bilder der Aufnahme reichen aber von 0 bis %3</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>marks is not a list of marks within the finding&apos;s frames and the picture</source>
        <translation>marks ist keine Liste von Markierungen innerhalb der Bilder des Befunds und der Bildfläche</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no landmark and none of the terms %2</source>
        <translation>„%1“ ist keine Landmarke und keiner der Begriffe %2</translation>
    </message>
    <message>
        <source>last_frame comes before first_frame</source>
        <translation>last_frame liegt vor first_frame</translation>
    </message>
    <message>
        <source>key_frame is not one of the finding&apos;s frames</source>
        <translation>key_frame gehört nicht zu den Bildern des Befunds</translation>
    </message>
    <message>
        <source>saurin must be P0, P1, P2 or empty</source>
        <translation>saurin muss P0, P1, P2 oder leer sein</translation>
    </message>
</context>
<context>
    <name>Fingerprint</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Short, up to 10%</source>
        <translation>Kurz, bis 10 %</translation>
    </message>
    <message>
        <source>Long, 11–50%</source>
        <translation>Lang, 11–50 %</translation>
    </message>
    <message>
        <source>Whole, over 50%</source>
        <translation>Gesamt, über 50 %</translation>
    </message>
    <message>
        <source>Tertile %1</source>
        <translation>Tertil %1</translation>
    </message>
    <message>
        <source>Villi</source>
        <translation>Zotten</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Oedematous</source>
        <translation>Ödematös</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Ausdehnung</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Patchy</source>
        <translation>Fleckförmig</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Diffus</translation>
    </message>
    <message>
        <source>Ulcers</source>
        <translation>Ulzera</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Two to seven</source>
        <translation>Zwei bis sieben</translation>
    </message>
    <message>
        <source>Eight or more</source>
        <translation>Acht oder mehr</translation>
    </message>
    <message>
        <source>Circumference</source>
        <translation>Zirkumferenz</translation>
    </message>
    <message>
        <source>Under ¼</source>
        <translation>Unter ¼</translation>
    </message>
    <message>
        <source>¼ to ½</source>
        <translation>¼ bis ½</translation>
    </message>
    <message>
        <source>Over ½</source>
        <translation>Über ½</translation>
    </message>
    <message>
        <source>A, inflammation</source>
        <translation>A, Entzündung</translation>
    </message>
    <message>
        <source>Mild to moderate oedema, hyperaemia or denudation</source>
        <translation>Ödem, Hyperämie oder Denudation, leicht bis mäßig</translation>
    </message>
    <message>
        <source>Severe oedema, hyperaemia or denudation</source>
        <translation>Ödem, Hyperämie oder Denudation, schwer</translation>
    </message>
    <message>
        <source>Ulcer under 5 mm</source>
        <translation>Ulkus unter 5 mm</translation>
    </message>
    <message>
        <source>Ulcer of 5–20 mm</source>
        <translation>Ulkus von 5–20 mm</translation>
    </message>
    <message>
        <source>Ulcer over 20 mm</source>
        <translation>Ulkus über 20 mm</translation>
    </message>
    <message>
        <source>B, extent</source>
        <translation>B, Ausdehnung</translation>
    </message>
    <message>
        <source>Focal</source>
        <translation>Fokal</translation>
    </message>
    <message>
        <source>C, stricture</source>
        <translation>C, Striktur</translation>
    </message>
    <message>
        <source>Single, passed</source>
        <translation>Einzeln, passiert</translation>
    </message>
    <message>
        <source>Multiple, passed</source>
        <translation>Multipel, passiert</translation>
    </message>
    <message>
        <source>Obstructing</source>
        <translation>Obstruierend</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Overt bleeding</source>
        <translation>Overte Blutung</translation>
    </message>
    <message>
        <source>Occult bleeding</source>
        <translation>Okkulte Blutung</translation>
    </message>
    <message>
        <source>Crohn&apos;s disease</source>
        <translation>Morbus Crohn</translation>
    </message>
    <message>
        <source>Tumour or polyposis</source>
        <translation>Tumor oder Polyposis</translation>
    </message>
    <message>
        <source>Coeliac disease</source>
        <translation>Zöliakie</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Haemoglobin</source>
        <translation>Hämoglobin</translation>
    </message>
    <message>
        <source>Antithrombotics</source>
        <translation>Antithrombotika</translation>
    </message>
    <message>
        <source>NSAIDs</source>
        <translation>NSAR</translation>
    </message>
    <message>
        <source>Mucosa seen</source>
        <translation>Einsehbare Mukosa</translation>
    </message>
    <message>
        <source>Under 50%</source>
        <translation>Unter 50 %</translation>
    </message>
    <message>
        <source>50–75%</source>
        <translation>50–75 %</translation>
    </message>
    <message>
        <source>Over 75%</source>
        <translation>Über 75 %</translation>
    </message>
    <message>
        <source>Over 90%</source>
        <translation>Über 90 %</translation>
    </message>
    <message>
        <source>Stenosis</source>
        <translation>Stenose</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>Multipel</translation>
    </message>
    <message>
        <source>Ulcerated</source>
        <translation>Ulzeriert</translation>
    </message>
    <message>
        <source>Traversed</source>
        <translation>Passiert</translation>
    </message>
    <message>
        <source>Whole study</source>
        <translation>Gesamte Untersuchung</translation>
    </message>
    <message>
        <source>Proximal half</source>
        <translation>Proximale Hälfte</translation>
    </message>
    <message>
        <source>Distal half</source>
        <translation>Distale Hälfte</translation>
    </message>
</context>
<context>
    <name>Frames</name>
    <message>
        <source>The frames would be written among the recording&apos;s own images. Name another folder.</source>
        <translation>Die Bilder würden zwischen die Bilder der Aufnahme selbst geschrieben. Geben Sie einen anderen Ordner an.</translation>
    </message>
    <message>
        <source>There is no frame %1: the frames of %2 run from 0 to %3.</source>
        <translation>Es gibt kein Bild %1: Die Bilder von %2 reichen von 0 bis %3.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About Enteron</source>
        <translation>Über Enteron</translation>
    </message>
    <message>
        <source>Enteron %1</source>
        <translation>Enteron %1</translation>
    </message>
    <message>
        <source>Its capsule model was trained on Kvasir-Capsule (Smedsrud et al.), SEE-AI (Yokote et al.) and Capsule Vision 2024 (Handa et al.), and its polyp model on data of Mesejo et al. and BKAI-IGH (Ngoc Lan et al.). What they say is a suggestion; only the reader makes a finding.</source>
        <translation>Das Kapselmodell wurde mit Kvasir-Capsule (Smedsrud et al.), SEE-AI (Yokote et al.) und Capsule Vision 2024 (Handa et al.) trainiert, das Polypenmodell mit Daten von Mesejo et al. und BKAI-IGH (Ngoc Lan et al.). Ihre Aussagen sind Vorschläge; einen Befund erhebt nur der Befunder.</translation>
    </message>
    <message>
        <source>Enteron&apos;s code is under the Apache License 2.0. It uses Qt, FFmpeg and other libraries under their own licences, which are in share/doc/enteron.</source>
        <translation>Der Code von Enteron steht unter der Apache License 2.0. Enteron verwendet Qt, FFmpeg und weitere Programmbibliotheken unter deren eigenen Lizenzen, die in share/doc/enteron liegen.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>it was made from another recording than this study</source>
        <translation>die Datei stammt von einer anderen Aufnahme als diese Untersuchung</translation>
    </message>
    <message>
        <source>it is neither COCO nor a capsule study&apos;s JSON</source>
        <translation>die Datei ist weder COCO noch das JSON einer Kapseluntersuchung</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2</source>
        <translation>%1 kann nicht importiert werden: %2</translation>
    </message>
</context>
<context>
    <name>InstalledModels</name>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>%1 kann nicht entfernt werden: %2.</translation>
    </message>
</context>
<context>
    <name>LabelList</name>
    <message>
        <source>a label is empty</source>
        <translation>ein Label ist leer</translation>
    </message>
    <message>
        <source>there is no file %1 in or below %2</source>
        <translation>es gibt keine Datei %1 in oder unterhalb von %2</translation>
    </message>
    <message>
        <source>there is no file %1</source>
        <translation>es gibt keine Datei %1</translation>
    </message>
    <message>
        <source>the split is &quot;%1&quot; and not train, val or test</source>
        <translation>der Split ist „%1“ und nicht train, val oder test</translation>
    </message>
    <message>
        <source>the group %1 is in two splits</source>
        <translation>die Gruppe %1 liegt in zwei Splits</translation>
    </message>
    <message>
        <source>a box is given in pixels, and must be more than one pixel wide and high</source>
        <translation>ein Rahmen wird in Pixeln angegeben und muss mehr als ein Pixel breit und hoch sein</translation>
    </message>
    <message>
        <source>%1 holds no labelled images.</source>
        <translation>%1 enthält keine Bilder mit Label.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a frame number</source>
        <translation>„%1“ ist keine Bildnummer</translation>
    </message>
</context>
<context>
    <name>Landmarks</name>
    <message>
        <source>First gastric image</source>
        <translation>Erstes Magenbild</translation>
    </message>
    <message>
        <source>First duodenal image</source>
        <translation>Erstes Duodenalbild</translation>
    </message>
    <message>
        <source>First caecal image</source>
        <translation>Erstes Zökumbild</translation>
    </message>
    <message>
        <source>Stomach</source>
        <translation>Magen</translation>
    </message>
    <message>
        <source>Duodenum</source>
        <translation>Duodenum</translation>
    </message>
    <message>
        <source>Caecum</source>
        <translation>Zökum</translation>
    </message>
    <message>
        <source>“%1” cannot be frame %2: it must come before “%3”, which is frame %4.</source>
        <translation>„%1“ kann nicht Bild %2 sein: Es muss vor „%3“ (Bild %4) liegen.</translation>
    </message>
    <message>
        <source>“%1” cannot be frame %2: it must come after “%3”, which is frame %4.</source>
        <translation>„%1“ kann nicht Bild %2 sein: Es muss nach „%3“ (Bild %4) liegen.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Model-translated from English, and not checked by a clinician.</source>
        <translation>Von einem Modell aus dem Englischen übersetzt und nicht ärztlich geprüft.</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>A threshold cannot be set without normal frames.</source>
        <translation>Ohne normale Bilder kann kein Schwellenwert festgelegt werden.</translation>
    </message>
    <message>
        <source>This model cannot show where it sees a lesion.</source>
        <translation>Dieses Modell kann nicht zeigen, wo es eine Läsion sieht.</translation>
    </message>
    <message>
        <source>The {} split needs both normal and abnormal frames.</source>
        <translation>Der Split {} braucht sowohl normale als auch auffällige Bilder.</translation>
    </message>
    <message>
        <source>it holds weights but no model card</source>
        <translation>die Datei enthält Gewichte, aber keine Modellbeschreibung</translation>
    </message>
    <message>
        <source>it is a {} model</source>
        <translation>es ist ein Modell vom Typ {}</translation>
    </message>
    <message>
        <source>it was made by a newer version of Enteron</source>
        <translation>die Datei stammt aus einer neueren Version von Enteron</translation>
    </message>
    <message>
        <source>{} cannot be used as a {} model: {}.</source>
        <translation>{} kann nicht als Modell vom Typ {} verwendet werden: {}.</translation>
    </message>
    <message>
        <source>The GPU failed, and the work goes on on the CPU: {}</source>
        <translation>Die GPU ist ausgefallen, die Arbeit läuft auf der CPU weiter: {}</translation>
    </message>
    <message>
        <source>CUDA is not available: there is no NVIDIA GPU, or this build is for the CPU only.</source>
        <translation>CUDA ist nicht verfügbar: Es gibt keine NVIDIA-GPU, oder diese Programmversion ist nur für die CPU.</translation>
    </message>
    <message>
        <source>{} has no matrix named &quot;features&quot; with a row for each frame.</source>
        <translation>{} hat keine Matrix namens „features“ mit einer Zeile für jedes Bild.</translation>
    </message>
    <message>
        <source>{} folds need as many groups, and the data has {}.</source>
        <translation>{} Folds brauchen ebenso viele Gruppen, die Daten haben aber {}.</translation>
    </message>
    <message>
        <source>its classes or calibration are not valid</source>
        <translation>die Klassen oder die Kalibrierung sind ungültig</translation>
    </message>
    <message>
        <source>The paper&apos;s network has no stem to take pretrained weights.</source>
        <translation>Das Netz der Publikation hat keine Eingangsstufe für vortrainierte Gewichte.</translation>
    </message>
    <message>
        <source>{} cannot be read: {}.</source>
        <translation>{} kann nicht gelesen werden: {}.</translation>
    </message>
    <message>
        <source>{} is damaged or is not a safetensors file.</source>
        <translation>{} ist beschädigt oder keine safetensors-Datei.</translation>
    </message>
    <message>
        <source>There is no encoder named &quot;{}&quot;.</source>
        <translation>Es gibt keinen Encoder namens „{}“.</translation>
    </message>
    <message>
        <source>The input side must be {} to {} pixels.</source>
        <translation>Die Seitenlänge der Eingabe muss {} bis {} Pixel betragen.</translation>
    </message>
    <message>
        <source>{} is from a run with other settings or data. Delete it, or name another checkpoint.</source>
        <translation>{} stammt aus einem Lauf mit anderen Einstellungen oder Daten. Löschen Sie die Datei, oder geben Sie einen anderen Checkpoint an.</translation>
    </message>
    <message>
        <source>There is no polyp network named &quot;{}&quot;.</source>
        <translation>Es gibt kein Polypennetz namens „{}“.</translation>
    </message>
    <message>
        <source>The input&apos;s sides must be multiples of {}, from 64 to 1024.</source>
        <translation>Die Seitenlängen der Eingabe müssen Vielfache von {} sein, von 64 bis 1024.</translation>
    </message>
    <message>
        <source>Routing takes at least one iteration.</source>
        <translation>Das Routing braucht mindestens eine Iteration.</translation>
    </message>
    <message>
        <source>There is no task named &quot;{}&quot;.</source>
        <translation>Es gibt keine Aufgabe namens „{}“.</translation>
    </message>
    <message>
        <source>Training diverged. Lower the learning rate.</source>
        <translation>Das Training ist divergiert. Senken Sie die Lernrate.</translation>
    </message>
    <message>
        <source>it holds the unsupported type {}</source>
        <translation>die Datei enthält den nicht unterstützten Typ {}</translation>
    </message>
    <message>
        <source>it is cut short or damaged</source>
        <translation>die Datei ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>{} cannot be written: {}.</source>
        <translation>{} kann nicht geschrieben werden: {}.</translation>
    </message>
    <message>
        <source>The weights do not fit the network: {} is missing or has another shape.</source>
        <translation>Die Gewichte passen nicht zum Netz: {} fehlt oder hat eine andere Form.</translation>
    </message>
    <message>
        <source>The model&apos;s scores are not numbers: its weights are damaged.</source>
        <translation>Die Werte des Modells sind keine Zahlen: Seine Gewichte sind beschädigt.</translation>
    </message>
    <message>
        <source>A teacher needs the same classes as the data, and neither network can be AlexNet.</source>
        <translation>Ein Lehrermodell braucht dieselben Klassen wie die Daten, und keines der beiden Netze darf AlexNet sein.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>The library %1 is missing or empty. File → Backups restores an earlier state.</source>
        <translation>Die Bibliothek %1 fehlt oder ist leer. Datei → Sicherungen stellt einen früheren Stand wieder her.</translation>
    </message>
    <message>
        <source>There is no library in %1.</source>
        <translation>In %1 gibt es keine Bibliothek.</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>%1 is %2 × %3 pixels, and the limit is %4 a side.</source>
        <translation>%1 hat %2 × %3 Pixel, die Grenze liegt bei %4 je Seite.</translation>
    </message>
    <message>
        <source>%1 has more frames than the limit of %2.</source>
        <translation>%1 hat mehr Bilder als die zulässigen %2.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>There is no display for the window. See enteron --help for what works without one.</source>
        <translation>Es gibt keine Anzeige für das Fenster. Was ohne sie möglich ist, zeigt enteron --help.</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>Mapping %1%</source>
        <translation>Kartierung %1 %</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Pictures: %1. Clusters: %2.</source>
        <translation>Bilder: %1. Cluster: %2.</translation>
    </message>
</context>
<context>
    <name>MapJob</name>
    <message>
        <source>Study %1 is a colonoscopy. Polyp images are mapped in the window.</source>
        <translation>Untersuchung %1 ist eine Koloskopie. Polypenbilder werden im Fenster kartiert.</translation>
    </message>
    <message>
        <source>Study %1 has no map until its analysis is finished.</source>
        <translation>Untersuchung %1 hat erst nach Abschluss der Analyse eine Karte.</translation>
    </message>
</context>
<context>
    <name>Merging</name>
    <message>
        <source>Findings added: %1. Already there: %2. Landmarks set: %3.</source>
        <translation>Befunde hinzugefügt: %1. Bereits vorhanden: %2. Landmarken gesetzt: %3.</translation>
    </message>
    <message>
        <source>Entries that differ, and stay as they were here: %1.</source>
        <translation>Einträge, die abweichen und hier unverändert bleiben: %1.</translation>
    </message>
    <message>
        <source>The file is about %1, and this study about %2. Nothing was imported.</source>
        <translation>Die Datei betrifft %1, diese Untersuchung aber %2. Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>frames %1 to %2 are not within the recording&apos;s 0 to %3</source>
        <translation>die Bilder %1 bis %2 liegen nicht innerhalb der Aufnahme (0 bis %3)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no term</source>
        <translation>„%1“ ist kein bekannter Begriff</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no grade</source>
        <translation>„%1“ ist kein bekannter Grad</translation>
    </message>
    <message>
        <source>the finding at frame %1 has a key frame or a mark outside its frames or the picture</source>
        <translation>der Befund bei Bild %1 hat ein Schlüsselbild oder eine Markierung außerhalb seiner Bilder oder der Bildfläche</translation>
    </message>
    <message>
        <source>its capture rate or clock is impossible</source>
        <translation>die Aufnahmerate oder Kapselzeit ist unmöglich</translation>
    </message>
</context>
<context>
    <name>Migrations</name>
    <message>
        <source>%1 is not an Enteron library.</source>
        <translation>%1 ist keine Enteron-Bibliothek.</translation>
    </message>
    <message>
        <source>The library %1 was written by a newer version of Enteron.</source>
        <translation>Die Bibliothek %1 stammt aus einer neueren Version von Enteron.</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>The folder %1 holds no JPEG, PNG, BMP, TIFF, WebP or DICOM images.</source>
        <translation>Der Ordner %1 enthält keine JPEG-, PNG-, BMP-, TIFF-, WebP- oder DICOM-Bilder.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation>Sie haben keine Leseberechtigung für %1.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 is in the vendor&apos;s own, closed format. Export the study as a video from the vendor&apos;s software, and open that.</source>
        <translation>%1 liegt im geschlossenen Format des Herstellers vor. Exportieren Sie die Untersuchung aus der Software des Herstellers als Video, und öffnen Sie dieses.</translation>
    </message>
</context>
<context>
    <name>Pacs</name>
    <message>
        <source>No PACS has been set up: give its host and AE title first.</source>
        <translation>Es ist kein PACS eingerichtet: Geben Sie zuerst Host und AE-Titel an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no study&apos;s UID.</source>
        <translation>„%1“ ist keine UID einer Untersuchung.</translation>
    </message>
    <message>
        <source>The PACS has no endoscopic pictures in that study.</source>
        <translation>Das PACS hat in dieser Untersuchung keine endoskopischen Bilder.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Only an identified patient&apos;s study is sent. Enter name, patient ID and date of birth.</source>
        <translation>Nur Untersuchungen identifizierter Patienten werden gesendet. Geben Sie Name, Patienten-ID und Geburtsdatum ein.</translation>
    </message>
</context>
<context>
    <name>PacsCommand</name>
    <message>
        <source>Only the first %1 studies are listed.</source>
        <translation>Nur die ersten %1 Untersuchungen sind aufgelistet.</translation>
    </message>
    <message>
        <source>The PACS answers.</source>
        <translation>Das PACS antwortet.</translation>
    </message>
    <message>
        <source>Received: %1</source>
        <translation>Empfangen: %1</translation>
    </message>
    <message>
        <source>Objects sent for study %1: %2.</source>
        <translation>Für Untersuchung %1 gesendete Objekte: %2.</translation>
    </message>
</context>
<context>
    <name>Pane</name>
    <message>
        <source>Study</source>
        <translation>Untersuchung</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Go to a finding</source>
        <translation>Gehe zu Befund</translation>
    </message>
</context>
<context>
    <name>PaperExperiments</name>
    <message>
        <source>The %1 split has %2 %3 frames, and %4 are needed.</source>
        <translation>Der Split %1 hat %2 Bilder der Gruppe %3, benötigt werden %4.</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>Unidentified</source>
        <translation>Nicht identifiziert</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in QLocale&apos;s letters</comment>
        <translation>dd.MM.yyyy</translation>
    </message>
</context>
<context>
    <name>PixelModule</name>
    <message>
        <source>%1 uses a compression that Enteron cannot decode (%2).</source>
        <translation>%1 verwendet eine Kompression, die Enteron nicht dekodieren kann (%2).</translation>
    </message>
    <message>
        <source>%1 has pictures of a kind that Enteron cannot show: %2 samples of %3 bits.</source>
        <translation>%1 enthält Bilder einer Art, die Enteron nicht anzeigen kann: %2 Kanäle mit %3 Bit.</translation>
    </message>
</context>
<context>
    <name>Polyp</name>
    <message>
        <source>The call on polyp %1 is frozen, as its histology has been entered.</source>
        <translation>Die Diagnose zu Polyp %1 ist gesperrt, da seine Histologie eingetragen ist.</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Paris %1</source>
        <translation>Paris %1</translation>
    </message>
    <message>
        <source>NICE %1</source>
        <translation>NICE %1</translation>
    </message>
    <message>
        <source>high confidence</source>
        <translation>hohe Sicherheit</translation>
    </message>
    <message>
        <source>low confidence</source>
        <translation>geringe Sicherheit</translation>
    </message>
    <message>
        <source>high-grade dysplasia</source>
        <translation>hochgradige Dysplasie</translation>
    </message>
    <message>
        <source>low-grade dysplasia</source>
        <translation>niedriggradige Dysplasie</translation>
    </message>
    <message>
        <source>Polyp %1</source>
        <translation>Polyp %1</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Caecum</source>
        <translation>Zökum</translation>
    </message>
    <message>
        <source>Ascending colon</source>
        <translation>Colon ascendens</translation>
    </message>
    <message>
        <source>Hepatic flexure</source>
        <translation>Rechte Flexur</translation>
    </message>
    <message>
        <source>Transverse colon</source>
        <translation>Colon transversum</translation>
    </message>
    <message>
        <source>Splenic flexure</source>
        <translation>Linke Flexur</translation>
    </message>
    <message>
        <source>Descending colon</source>
        <translation>Colon descendens</translation>
    </message>
    <message>
        <source>Sigmoid colon</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>Rectum</source>
        <translation>Rektum</translation>
    </message>
    <message>
        <source>Size in mm</source>
        <translation>Größe in mm</translation>
    </message>
    <message>
        <source>Paris type</source>
        <translation>Paris-Typ</translation>
    </message>
    <message>
        <source>NICE type</source>
        <translation>NICE-Typ</translation>
    </message>
    <message>
        <source>Your call</source>
        <translation>Ihre Diagnose</translation>
    </message>
    <message>
        <source>Hyperplastic</source>
        <translation>Hyperplastisch</translation>
    </message>
    <message>
        <source>Adenoma</source>
        <translation>Adenom</translation>
    </message>
    <message>
        <source>Sessile serrated</source>
        <translation>Sessil serratiert</translation>
    </message>
    <message>
        <source>Cancer</source>
        <translation>Karzinom</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Gering</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Vorgehen</translation>
    </message>
    <message>
        <source>Resect and send to histology</source>
        <translation>Resezieren und zur Histologie</translation>
    </message>
    <message>
        <source>Resect and discard</source>
        <translation>Resezieren und verwerfen</translation>
    </message>
    <message>
        <source>Leave in place</source>
        <translation>Belassen</translation>
    </message>
    <message>
        <source>Biopsy, tattoo and refer</source>
        <translation>Biopsie, Tusche und Überweisung</translation>
    </message>
    <message>
        <source>Jar</source>
        <translation>Gefäß</translation>
    </message>
    <message>
        <source>Histology</source>
        <translation>Histologie</translation>
    </message>
    <message>
        <source>Serrated</source>
        <translation>Serratiert</translation>
    </message>
    <message>
        <source>Carcinoma</source>
        <translation>Karzinom</translation>
    </message>
    <message>
        <source>Normal mucosa</source>
        <translation>Normale Mukosa</translation>
    </message>
    <message>
        <source>Not retrieved</source>
        <translation>Nicht geborgen</translation>
    </message>
    <message>
        <source>Shared jar</source>
        <translation>Sammelgefäß</translation>
    </message>
    <message>
        <source>Dysplasia</source>
        <translation>Dysplasie</translation>
    </message>
    <message>
        <source>Low grade</source>
        <translation>Niedriggradig</translation>
    </message>
    <message>
        <source>High grade</source>
        <translation>Hochgradig</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>White light</source>
        <translation>Weißlicht</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
</context>
<context>
    <name>PolypExperiment</name>
    <message>
        <source>%1, step %2: cross-entropy %3, reconstruction %4</source>
        <translation>%1, Schritt %2: Kreuzentropie %3, Rekonstruktion %4</translation>
    </message>
    <message>
        <source>, held-out AUC %1</source>
        <translation>, AUC auf zurückgehaltenen Daten %1</translation>
    </message>
    <message>
        <source>the rows are not those of this data and these options</source>
        <translation>die Zeilen gehören nicht zu diesen Daten und diesen Optionen</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>%1 hat keine Zeilen.</translation>
    </message>
    <message>
        <source>The model was trained on %1 of these images, so its figures on them would mean nothing. Cross-validate with --folds, or evaluate on other images.</source>
        <translation>Das Modell wurde mit %1 dieser Bilder trainiert, seine Kennzahlen dazu wären also ohne Aussage. Kreuzvalidieren Sie mit --folds, oder werten Sie andere Bilder aus.</translation>
    </message>
</context>
<context>
    <name>PolypList</name>
    <message>
        <source>the column %1 is empty</source>
        <translation>die Spalte %1 ist leer</translation>
    </message>
</context>
<context>
    <name>PolypReport</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>keine Angabe</translation>
    </message>
    <message>
        <source>Histology</source>
        <translation>Histologie</translation>
    </message>
    <message>
        <source>awaited</source>
        <translation>ausstehend</translation>
    </message>
    <message>
        <source>%1 (differs from the optical diagnosis)</source>
        <translation>%1 (weicht von der optischen Diagnose ab)</translation>
    </message>
    <message>
        <source>The model&apos;s vote</source>
        <translation>Votum des Modells</translation>
    </message>
    <message>
        <source>images voting: %1</source>
        <translation>einbezogene Bilder: %1</translation>
    </message>
    <message>
        <source>visible when the call was made</source>
        <translation>bei Diagnosestellung sichtbar</translation>
    </message>
    <message>
        <source>hidden until the call was made</source>
        <translation>bis zur Diagnosestellung verborgen</translation>
    </message>
    <message>
        <source>%1, jar %2</source>
        <translation>%1, Gefäß %2</translation>
    </message>
    <message>
        <source>Optical diagnosis</source>
        <translation>Optische Diagnose</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Vorgehen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>IBD, polyposis or hereditary syndrome</source>
        <translation>CED, Polyposis oder hereditäres Syndrom</translation>
    </message>
    <message>
        <source>Polyps recorded</source>
        <translation>Dokumentierte Polypen</translation>
    </message>
    <message>
        <source>Polyps</source>
        <translation>Polypen</translation>
    </message>
    <message>
        <source>No polyps have been recorded.</source>
        <translation>Es wurden keine Polypen dokumentiert.</translation>
    </message>
    <message>
        <source>Votes are by %1, and give its probability that the polyp is premalignant. They are suggestions: the optical diagnosis is the clinician&apos;s.</source>
        <translation>Die Voten stammen von %1 und geben dessen Wahrscheinlichkeit an, dass der Polyp prämaligne ist. Sie sind Vorschläge: Die optische Diagnose stellt der Arzt.</translation>
    </message>
</context>
<context>
    <name>PolypSet</name>
    <message>
        <source>%1 has the label &quot;%2&quot;, which is none of %3.</source>
        <translation>%1 hat das Label „%2“, das nicht zu diesen gehört: %3.</translation>
    </message>
    <message>
        <source>The polyp %1 is listed with two diagnoses or in two groups.</source>
        <translation>Der Polyp %1 ist mit zwei Diagnosen oder in zwei Gruppen aufgeführt.</translation>
    </message>
    <message>
        <source>%1 and %2 are one picture, but in two groups. Give them the same group or patient.</source>
        <translation>%1 und %2 sind dasselbe Bild, aber in zwei Gruppen. Ordnen Sie sie derselben Gruppe oder demselben Patienten zu.</translation>
    </message>
    <message>
        <source>The box for %1 lies outside its %2 × %3 pixels.</source>
        <translation>Der Rahmen für %1 liegt außerhalb der %2 × %3 Pixel des Bildes.</translation>
    </message>
    <message>
        <source>The list has no images of those sources and labels.</source>
        <translation>Die Liste hat keine Bilder mit diesen Quellen und Labels.</translation>
    </message>
</context>
<context>
    <name>Polyps</name>
    <message>
        <source>%1 does not vote: it is %2.</source>
        <translation>%1 geht nicht in das Votum ein: Das Bild ist %2.</translation>
    </message>
    <message>
        <source>The votes would replace the list %1. Name another file.</source>
        <translation>Die Voten würden die Liste %1 ersetzen. Geben Sie eine andere Datei an.</translation>
    </message>
    <message>
        <source>%1 names no image that could be read.</source>
        <translation>%1 nennt kein Bild, das gelesen werden konnte.</translation>
    </message>
    <message>
        <source>Votes by %1.</source>
        <translation>Voten von %1.</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>The caecum was reached: its first image is marked.</source>
        <translation>Das Zökum wurde erreicht: Das erste Zökumbild ist markiert.</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>The picture cannot be stored.</source>
        <translation>Das Bild kann nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>The stored picture of frame %1 is damaged.</source>
        <translation>Die gespeicherte Kopie von Bild %1 ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>%1 is not the recording that this study was made from.</source>
        <translation>%1 ist nicht die Aufnahme, aus der diese Untersuchung erstellt wurde.</translation>
    </message>
    <message>
        <source>%1 holds %2 recordings. Name one of them.</source>
        <translation>%1 enthält %2 Aufnahmen. Geben Sie eine davon an.</translation>
    </message>
    <message>
        <source>This study is a colonoscopy, and has no recording.</source>
        <translation>Diese Untersuchung ist eine Koloskopie und hat keine Aufnahme.</translation>
    </message>
    <message>
        <source>The recording %1 is no longer there. Open it from its new place, and this study will find it again.</source>
        <translation>Die Aufnahme %1 ist nicht mehr vorhanden. Öffnen Sie sie an ihrem neuen Ort, dann findet diese Untersuchung sie wieder.</translation>
    </message>
    <message>
        <source>%1 is not the recording that this study was made from: it has been changed or replaced.</source>
        <translation>%1 ist nicht die Aufnahme, aus der diese Untersuchung erstellt wurde: Sie wurde geändert oder ersetzt.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Not yet known</source>
        <translation>Noch nicht bekannt</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 Bilder</translation>
    </message>
    <message>
        <source>picture: frame %1</source>
        <translation>Abbildung: Bild %1</translation>
    </message>
    <message>
        <source>Marked by %1</source>
        <translation>Markiert von %1</translation>
    </message>
    <message>
        <source>Suggested by %1, accepted by %2</source>
        <translation>Vorgeschlagen von %1, angenommen von %2</translation>
    </message>
    <message>
        <source>Imported, by %1</source>
        <translation>Importiert, von %1</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Passage</translation>
    </message>
    <message>
        <source>Gastric transit</source>
        <translation>Magenpassage</translation>
    </message>
    <message>
        <source>Small-bowel transit</source>
        <translation>Dünndarmpassage</translation>
    </message>
    <message>
        <source>Completeness</source>
        <translation>Vollständigkeit</translation>
    </message>
    <message>
        <source>Cleanliness (SB-CLEAR)</source>
        <translation>Sauberkeit (SB-CLEAR)</translation>
    </message>
    <message>
        <source>Lewis score</source>
        <translation>Lewis-Score</translation>
    </message>
    <message>
        <source>CECDAI</source>
        <translation>CECDAI</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>%1 had %2 of the recording on screen within the advised speed.</source>
        <translation>%1 hatte %2 der Aufnahme mit höchstens der empfohlenen Geschwindigkeit auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>None of the recording has been on screen within the advised speed.</source>
        <translation>Kein Teil der Aufnahme war mit höchstens der empfohlenen Geschwindigkeit auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>This study has not been analysed by a model.</source>
        <translation>Diese Untersuchung wurde von keinem Modell analysiert.</translation>
    </message>
    <message>
        <source>The model %1 scored %2 of %3 frames.</source>
        <translation>Das Modell %1 hat %2 von %3 Bildern bewertet.</translation>
    </message>
    <message>
        <source>The analysis is not finished: the model %1 has scored only the first %2 frames.</source>
        <translation>Die Analyse ist nicht abgeschlossen: Das Modell %1 hat nur die ersten %2 Bilder bewertet.</translation>
    </message>
    <message>
        <source>Frames that are too dark or show no endoscopic picture: %1.</source>
        <translation>Bilder, die zu dunkel sind oder kein endoskopisches Bild zeigen: %1.</translation>
    </message>
    <message>
        <source>Unreadable frames: %1.</source>
        <translation>Unlesbare Bilder: %1.</translation>
    </message>
    <message>
        <source>Suggestions: %1 accepted, %2 rejected, %3 undecided.</source>
        <translation>Vorschläge: %1 angenommen, %2 abgelehnt, %3 offen.</translation>
    </message>
    <message>
        <source>Reading and computer analysis</source>
        <translation>Befundung und Computeranalyse</translation>
    </message>
    <message>
        <source>The recording from left to right: findings (triangles), the model&apos;s suspicion (bars), the mean colour, and what was read (grey line). The model&apos;s suggestions are not findings, and it misses lesions: a lack of suggestions is not a negative study.</source>
        <translation>Die Aufnahme von links nach rechts: Befunde (Dreiecke), Verdachtswert des Modells (Balken), mittlere Farbe und gesichtete Abschnitte (graue Linie). Die Vorschläge des Modells sind keine Befunde, und es übersieht Läsionen: Das Fehlen von Vorschlägen bedeutet keine unauffällige Untersuchung.</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Merkmalskarte</translation>
    </message>
    <message>
        <source>Each dot is a picture. Those that the model finds alike lie together.</source>
        <translation>Jeder Punkt ist ein Bild. Bilder, die das Modell ähnlich findet, liegen beieinander.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
    <message>
        <source>No findings have been recorded.</source>
        <translation>Es wurden keine Befunde dokumentiert.</translation>
    </message>
    <message>
        <source>Capsule endoscopy report</source>
        <translation>Kapselendoskopie-Bericht</translation>
    </message>
    <message>
        <source>Colonoscopy polyp report</source>
        <translation>Koloskopie-Polypenbericht</translation>
    </message>
</context>
<context>
    <name>ReportComposer</name>
    <message>
        <source>Not stated</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>Geburtsdatum</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Examination date</source>
        <translation>Untersuchungsdatum</translation>
    </message>
    <message>
        <source>Examination date and accession</source>
        <translation>Untersuchungsdatum, Auftragsnr.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Befunder</translation>
    </message>
    <message>
        <source>Report date</source>
        <translation>Berichtsdatum</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>Indikation</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Beurteilung</translation>
    </message>
    <message>
        <source>Limits of this reading</source>
        <translation>Einschränkungen dieser Befundung</translation>
    </message>
    <message>
        <source>Version %1, signed by %2 on %3 at %4.</source>
        <translation>Version %1, signiert von %2 am %3 um %4.</translation>
    </message>
    <message>
        <source>DRAFT: this report has not been signed.</source>
        <translation>ENTWURF: Dieser Bericht ist nicht signiert.</translation>
    </message>
    <message>
        <source>It amends: %1</source>
        <translation>Nachtrag zu: %1</translation>
    </message>
</context>
<context>
    <name>ReportPages</name>
    <message>
        <source>Signed, version %1</source>
        <translation>Signiert, Version %1</translation>
    </message>
    <message>
        <source>DRAFT, not signed</source>
        <translation>ENTWURF, nicht signiert</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The PDF cannot be written: %1.</source>
        <translation>Das PDF kann nicht geschrieben werden: %1.</translation>
    </message>
</context>
<context>
    <name>Research</name>
    <message>
        <source>Pictures written: %1. Withheld, as no endoscopic field was found in them: %2.</source>
        <translation>Geschriebene Bilder: %1. Zurückgehalten, da kein endoskopisches Bildfeld gefunden wurde: %2.</translation>
    </message>
    <message>
        <source>The research export was cancelled, and nothing was written.</source>
        <translation>Der Forschungsexport wurde abgebrochen; es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>There is nothing to export: no frame has a labelled finding or a tag, and no polyp has its own histology.</source>
        <translation>Es gibt nichts zu exportieren: Kein Bild hat einen Befund mit Bezeichnung oder ein Etikett, und kein Polyp hat eine eigene Histologie.</translation>
    </message>
    <message>
        <source>%1 is not an empty folder. A research export needs one, so that nothing else is released with it.</source>
        <translation>%1 ist kein leerer Ordner. Ein Forschungsexport braucht einen, damit nichts anderes mit weitergegeben wird.</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>Another program is analysing the same recording.</source>
        <translation>Ein anderes Programm analysiert dieselbe Aufnahme.</translation>
    </message>
    <message>
        <source>The stored analysis is damaged at frame %1.</source>
        <translation>Die gespeicherte Analyse ist bei Bild %1 beschädigt.</translation>
    </message>
    <message>
        <source>The stored features are damaged.</source>
        <translation>Die gespeicherten Merkmale sind beschädigt.</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Not scored</source>
        <translation>Nicht erhoben</translation>
    </message>
    <message>
        <source>adequate</source>
        <translation>ausreichend</translation>
    </message>
    <message>
        <source>inadequate</source>
        <translation>unzureichend</translation>
    </message>
    <message>
        <source>below 135</source>
        <translation>unter 135</translation>
    </message>
    <message>
        <source>mild</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>moderate to severe</source>
        <translation>mäßig bis schwer</translation>
    </message>
    <message>
        <source>Worst tertile and stenosis: %1</source>
        <translation>Schlechtestes Tertil und Stenose: %1</translation>
    </message>
    <message>
        <source>Both halves: %1</source>
        <translation>Beide Hälften: %1</translation>
    </message>
    <message>
        <source>too dark</source>
        <translation>zu dunkel</translation>
    </message>
    <message>
        <source>blurred</source>
        <translation>unscharf</translation>
    </message>
    <message>
        <source>not endoscopic</source>
        <translation>nicht endoskopisch</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>Hidden until called</source>
        <translation>Bis zur Diagnose verborgen</translation>
    </message>
    <message>
        <source>Not scored yet</source>
        <translation>Noch nicht bewertet</translation>
    </message>
    <message>
        <source>No vote</source>
        <translation>Kein Votum</translation>
    </message>
    <message>
        <source>Histology differs from the call</source>
        <translation>Histologie weicht von Diagnose ab</translation>
    </message>
    <message>
        <source>This action is not open to it</source>
        <translation>Vorgehen hier nicht zulässig</translation>
    </message>
    <message>
        <source>The model disagrees</source>
        <translation>Das Modell widerspricht</translation>
    </message>
    <message>
        <source>To call; the model is unsure</source>
        <translation>Diagnose offen; Modell unsicher</translation>
    </message>
    <message>
        <source>To call</source>
        <translation>Diagnose offen</translation>
    </message>
    <message>
        <source>Details are missing</source>
        <translation>Angaben fehlen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>This recording is unlike those that the model was trained on (%1% of its pictures), so its suggestions may be poor.</source>
        <translation>Diese Aufnahme unterscheidet sich von denen, mit denen das Modell trainiert wurde (%1 % ihrer Bilder), daher können seine Vorschläge schlecht sein.</translation>
    </message>
</context>
<context>
    <name>SignedReports</name>
    <message>
        <source>Study %1 has no signed version %2.</source>
        <translation>Untersuchung %1 hat keine signierte Version %2.</translation>
    </message>
</context>
<context>
    <name>Signing</name>
    <message>
        <source>The recording has not been read to its end.</source>
        <translation>Die Aufnahme wurde nicht bis zum Ende gesichtet.</translation>
    </message>
    <message>
        <source>Not read within the advised speed: %1.</source>
        <translation>Nicht mit höchstens der empfohlenen Geschwindigkeit gesichtet: %1.</translation>
    </message>
    <message>
        <source>Not read within the advised speed: %1 of %2 frames in %3 stretches, the longest %4.</source>
        <translation>Nicht mit höchstens der empfohlenen Geschwindigkeit gesichtet: %1 von %2 Bildern in %3 Abschnitten, der längste: %4.</translation>
    </message>
    <message>
        <source>Landmarks not marked: %1.</source>
        <translation>Nicht markierte Landmarken: %1.</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 Bilder</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>unter 1 %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Polyps without an optical diagnosis: %1.</source>
        <translation>Polypen ohne optische Diagnose: %1.</translation>
    </message>
    <message>
        <source>Polyps awaiting histology: %1.</source>
        <translation>Polypen mit ausstehender Histologie: %1.</translation>
    </message>
    <message>
        <source>Not analysed: from frame %1 on.</source>
        <translation>Nicht analysiert: ab Bild %1.</translation>
    </message>
    <message>
        <source>Frames that the model could not assess: %1.</source>
        <translation>Bilder, die das Modell nicht beurteilen konnte: %1.</translation>
    </message>
    <message>
        <source>Undecided suggestions: %1.</source>
        <translation>Offene Vorschläge: %1.</translation>
    </message>
    <message>
        <source>Findings without a label: %1.</source>
        <translation>Befunde ohne Bezeichnung: %1.</translation>
    </message>
    <message>
        <source>Lesions not settled between the readers: %1.</source>
        <translation>Zwischen den Befundern nicht geklärte Läsionen: %1.</translation>
    </message>
    <message>
        <source>The report is signed, and has not been changed since.</source>
        <translation>Der Bericht ist signiert und wurde seither nicht geändert.</translation>
    </message>
    <message>
        <source>A report is signed only for an identified patient. Enter name, patient ID and date of birth.</source>
        <translation>Ein Bericht wird nur für einen identifizierten Patienten signiert. Geben Sie Name, Patienten-ID und Geburtsdatum ein.</translation>
    </message>
    <message>
        <source>A report is signed by a named reader. Give your name first.</source>
        <translation>Ein Bericht wird von einem namentlich genannten Befunder signiert. Geben Sie zuerst Ihren Namen an.</translation>
    </message>
</context>
<context>
    <name>StillImage</name>
    <message>
        <source>%1 is a recording, and not a single picture.</source>
        <translation>%1 ist eine Aufnahme und kein einzelnes Bild.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not an image.</source>
        <translation>%1 ist beschädigt oder kein Bild.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 GB, the limit for a picture, a list or a model.</source>
        <translation>%1 ist größer als 1 GB, die Grenze für ein Bild, eine Liste oder ein Modell.</translation>
    </message>
    <message>
        <source>Files in %1 that are not images were passed over: %2.</source>
        <translation>Dateien in %1, die keine Bilder sind, wurden übergangen: %2.</translation>
    </message>
</context>
<context>
    <name>StillImport</name>
    <message>
        <source>The folder %1 holds no images.</source>
        <translation>Der Ordner %1 enthält keine Bilder.</translation>
    </message>
    <message>
        <source>%1 is a picture of %2, and cannot be in one examination with those of %3.</source>
        <translation>%1 ist ein Bild von %2 und kann nicht mit denen von %3 in einer Untersuchung liegen.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is already in the library, and was not added again.</source>
        <translation>%1 ist bereits in der Bibliothek und wurde nicht erneut hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>Studies</name>
    <message>
        <source>The library has no study %1.</source>
        <translation>Die Bibliothek hat keine Untersuchung %1.</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Incomplete recording: the file is cut short, and its end is missing.</source>
        <translation>Unvollständige Aufnahme: Die Datei bricht ab, ihr Ende fehlt.</translation>
    </message>
    <message>
        <source>Incomplete recording: some of its pictures are damaged or missing.</source>
        <translation>Unvollständige Aufnahme: Einige Bilder sind beschädigt oder fehlen.</translation>
    </message>
    <message>
        <source>Synthetic practice study</source>
        <translation>Synthetische Übungsuntersuchung</translation>
    </message>
    <message>
        <source>For research and teaching only. Enteron is not a certified medical device.</source>
        <translation>Nur für Forschung und Lehre. Enteron ist kein zertifiziertes Medizinprodukt.</translation>
    </message>
    <message>
        <source>This export identifies the patient.</source>
        <translation>Dieser Export identifiziert den Patienten.</translation>
    </message>
    <message>
        <source>Synthetic practice study: these pictures are generated and show no patient.</source>
        <translation>Synthetische Übungsuntersuchung: Diese Bilder sind künstlich erzeugt und zeigen keinen Patienten.</translation>
    </message>
</context>
<context>
    <name>StudyRecords</name>
    <message>
        <source>its analysis does not fit the recording</source>
        <translation>die Analyse passt nicht zur Aufnahme</translation>
    </message>
</context>
<context>
    <name>Term</name>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Bezeichnung</translation>
    </message>
    <message>
        <source>Angiectasia</source>
        <translation>Angiektasie</translation>
    </message>
    <message>
        <source>Erythematous patch</source>
        <translation>Erythematöser Fleck</translation>
    </message>
    <message>
        <source>Red spot</source>
        <translation>Roter Punkt</translation>
    </message>
    <message>
        <source>Phlebectasia</source>
        <translation>Phlebektasie</translation>
    </message>
    <message>
        <source>Erythema</source>
        <translation>Erythem</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>Erosion</translation>
    </message>
    <message>
        <source>Aphthoid erosion</source>
        <translation>Aphthoide Erosion</translation>
    </message>
    <message>
        <source>Ulcer</source>
        <translation>Ulkus</translation>
    </message>
    <message>
        <source>Superficial ulcer</source>
        <translation>Oberflächliches Ulkus</translation>
    </message>
    <message>
        <source>Deep ulcer</source>
        <translation>Tiefes Ulkus</translation>
    </message>
    <message>
        <source>Stenosis</source>
        <translation>Stenose</translation>
    </message>
    <message>
        <source>Oedema</source>
        <translation>Ödem</translation>
    </message>
    <message>
        <source>Hyperaemia</source>
        <translation>Hyperämie</translation>
    </message>
    <message>
        <source>Denudation</source>
        <translation>Denudation</translation>
    </message>
    <message>
        <source>Blood</source>
        <translation>Blut</translation>
    </message>
    <message>
        <source>Fresh blood</source>
        <translation>Frisches Blut</translation>
    </message>
    <message>
        <source>Clot</source>
        <translation>Koagel</translation>
    </message>
    <message>
        <source>Altered blood</source>
        <translation>Altblut</translation>
    </message>
    <message>
        <source>Polyp</source>
        <translation>Polyp</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>Tumor</translation>
    </message>
    <message>
        <source>Varices</source>
        <translation>Varizen</translation>
    </message>
    <message>
        <source>Dieulafoy lesion</source>
        <translation>Dieulafoy-Läsion</translation>
    </message>
    <message>
        <source>Lymphangiectasia</source>
        <translation>Lymphangiektasie</translation>
    </message>
    <message>
        <source>Villous atrophy</source>
        <translation>Zottenatrophie</translation>
    </message>
    <message>
        <source>Diverticulum</source>
        <translation>Divertikel</translation>
    </message>
    <message>
        <source>Foreign body</source>
        <translation>Fremdkörper</translation>
    </message>
    <message>
        <source>Parasite</source>
        <translation>Parasit</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>P0: no bleeding potential</source>
        <translation>P0: kein Blutungspotenzial</translation>
    </message>
    <message>
        <source>P1: uncertain bleeding potential</source>
        <translation>P1: unklares Blutungspotenzial</translation>
    </message>
    <message>
        <source>P2: high bleeding potential</source>
        <translation>P2: hohes Blutungspotenzial</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Training on %1 frames and validating on %2, on the %3.</source>
        <translation>Training mit %1 Bildern und Validierung mit %2, auf der %3.</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>Epoch %1, step %2 of %3</source>
        <translation>Epoche %1, Schritt %2 von %3</translation>
    </message>
    <message>
        <source>%1: loss %2, accuracy %3, weight %4</source>
        <translation>%1: Verlust %2, Genauigkeit %3, Gewicht %4</translation>
    </message>
    <message>
        <source>validation AUC %1</source>
        <translation>Validierungs-AUC %1</translation>
    </message>
</context>
<context>
    <name>TrainingSet</name>
    <message>
        <source>The model has no class &quot;%1&quot;.</source>
        <translation>Das Modell hat keine Klasse „%1“.</translation>
    </message>
</context>
<context>
    <name>TransitTimes</name>
    <message>
        <source>Caecum not reached</source>
        <translation>Zökum nicht erreicht</translation>
    </message>
    <message>
        <source>Oesophagus</source>
        <translation>Ösophagus</translation>
    </message>
    <message>
        <source>Stomach</source>
        <translation>Magen</translation>
    </message>
    <message>
        <source>Small bowel</source>
        <translation>Dünndarm</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Kolon</translation>
    </message>
    <message>
        <source>%1% of transit time</source>
        <translation>%1 % der Passagezeit</translation>
    </message>
    <message>
        <source>tertile %1</source>
        <translation>Tertil %1</translation>
    </message>
    <message>
        <source>tertile %1 up to the last image</source>
        <translation>Tertil %1 bis zum letzten Bild</translation>
    </message>
    <message>
        <source>Caecum reached</source>
        <translation>Zökum erreicht</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>%1 cannot be used for TLS: %2.</source>
        <translation>%1 kann nicht für TLS verwendet werden: %2.</translation>
    </message>
</context>
<context>
    <name>TrialView</name>
    <message>
        <source>%1% (%2 of %3)</source>
        <translation>%1 % (%2 von %3)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>%1, suggested</source>
        <translation>%1, vorgeschlagen</translation>
    </message>
    <message>
        <source>%1, not called benign</source>
        <translation>%1, nicht als benigne eingestuft</translation>
    </message>
    <message>
        <source>%1, not suggested</source>
        <translation>%1, nicht vorgeschlagen</translation>
    </message>
    <message>
        <source>%1, called benign</source>
        <translation>%1, als benigne eingestuft</translation>
    </message>
    <message>
        <source>%1, worse</source>
        <translation>%1, schlechter</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>False-positive rate, 0 to 1</source>
        <translation>Falsch-positiv-Rate, 0 bis 1</translation>
    </message>
    <message>
        <source>Current: AUC %1</source>
        <translation>Aktuell: AUC %1</translation>
    </message>
    <message>
        <source>New: AUC %1</source>
        <translation>Neu: AUC %1</translation>
    </message>
    <message>
        <source>%1 against %2. Held-out patients: %3. With few patients, small differences are chance, and nothing is known about a class that they do not have.</source>
        <translation>%1 gegen %2. Zurückgehaltene Patienten: %3. Bei wenigen Patienten sind kleine Unterschiede Zufall, und über eine Klasse, die bei ihnen nicht vorkommt, ist nichts bekannt.</translation>
    </message>
    <message>
        <source>What each class was called: current → new</source>
        <translation>Wie jede Klasse eingestuft wurde: aktuell → neu</translation>
    </message>
</context>
<context>
    <name>Tuning</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>There is too little to learn from. Fine-tuning needs at least three patients: %1 normal and %1 lesion frames to train on, and %2 of each from other patients both to set the threshold and to test. There are %3 to train on, %4 for the threshold, and %5 to test.</source>
        <translation>Es gibt zu wenig Lerndaten. Das Nachtraining braucht mindestens drei Patienten: %1 normale Bilder und %1 Läsionsbilder zum Trainieren sowie je %2 von anderen Patienten sowohl für den Schwellenwert als auch zum Testen. Vorhanden sind %3 zum Trainieren, %4 für den Schwellenwert und %5 zum Testen.</translation>
    </message>
    <message>
        <source>Left out of training: %1</source>
        <translation>Vom Training ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>There is too little to learn from. Fine-tuning needs, with histology, %1 patients with a benign and %1 with a premalignant polyp to train on, and %2 more of each to test. There are %3 and %4 to train on, and %5 and %6 to test.</source>
        <translation>Es gibt zu wenig Lerndaten. Das Nachtraining braucht, jeweils mit Histologie, %1 Patienten mit einem benignen und %1 mit einem prämalignen Polypen zum Trainieren sowie je %2 weitere zum Testen. Vorhanden sind %3 und %4 zum Trainieren sowie %5 und %6 zum Testen.</translation>
    </message>
</context>
<context>
    <name>VideoDecoder</name>
    <message>
        <source>%1 uses a codec that Enteron cannot decode (%2).</source>
        <translation>%1 verwendet einen Codec, den Enteron nicht dekodieren kann (%2).</translation>
    </message>
    <message>
        <source>The video in %1 cannot be decoded: %2.</source>
        <translation>Das Video in %1 kann nicht dekodiert werden: %2.</translation>
    </message>
</context>
<context>
    <name>VideoFile</name>
    <message>
        <source>%1 has no video in it.</source>
        <translation>%1 enthält kein Video.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged: the table of contents that an MP4 or MOV file needs is missing. Copy or export it again.</source>
        <translation>%1 ist unvollständig oder beschädigt: Das Inhaltsverzeichnis, das eine MP4- oder MOV-Datei braucht, fehlt. Kopieren oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is not a video that Enteron can read, or its beginning is damaged.</source>
        <translation>%1 ist kein Video, das Enteron lesen kann, oder sein Anfang ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
</context>
<context>
    <name>VideoReader</name>
    <message>
        <source>Frame %1 of %2 cannot be read: the file has changed or is damaged.</source>
        <translation>Bild %1 von %2 kann nicht gelesen werden: Die Datei wurde geändert oder ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>VideoSource</name>
    <message>
        <source>%1 holds no picture that can be decoded: it is cut short or damaged.</source>
        <translation>%1 enthält kein dekodierbares Bild: Die Datei ist unvollständig oder beschädigt.</translation>
    </message>
</context>
<context>
    <name>Vote</name>
    <message>
        <source>Uncertain</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>Benigne</translation>
    </message>
    <message>
        <source>Premalignant</source>
        <translation>Prämaligne</translation>
    </message>
    <message>
        <source>No image votes.</source>
        <translation>Kein Bild geht in das Votum ein.</translation>
    </message>
    <message>
        <source>A benign call needs a box around the polyp.</source>
        <translation>Die Einstufung als benigne erfordert einen Rahmen um den Polypen.</translation>
    </message>
    <message>
        <source>At least one image says premalignant.</source>
        <translation>Mindestens ein Bild ergibt prämaligne.</translation>
    </message>
    <message>
        <source>The vote is not low enough to call it benign.</source>
        <translation>Das Votum ist nicht niedrig genug für die Einstufung als benigne.</translation>
    </message>
    <message>
        <source>The model cannot recognise cancer.</source>
        <translation>Das Modell kann Krebs nicht erkennen.</translation>
    </message>
</context>
<context>
    <name>enteron::Annotator</name>
    <message>
        <source>There is no picture to mark.</source>
        <translation>Es gibt kein Bild zum Markieren.</translation>
    </message>
    <message>
        <source>The selected finding must start before it ends, and keep its marks. Press F for a new finding.</source>
        <translation>Der ausgewählte Befund muss vor seinem Ende beginnen und seine Markierungen behalten. Drücken Sie F für einen neuen Befund.</translation>
    </message>
    <message>
        <source>The key image must be one of the selected finding&apos;s frames.</source>
        <translation>Das Schlüsselbild muss zu den Bildern des ausgewählten Befunds gehören.</translation>
    </message>
    <message>
        <source>Another reader has set the landmarks. They cannot be changed in blind mode.</source>
        <translation>Ein anderer Befunder hat die Landmarken gesetzt. Bei verblindeter Befundung können sie nicht geändert werden.</translation>
    </message>
</context>
<context>
    <name>enteron::AuditView</name>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>%1% (%2–%3), %4 of %5</source>
        <translation>%1 % (%2–%3), %4 von %5</translation>
    </message>
    <message>
        <source>met</source>
        <translation>erreicht</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>too few to tell</source>
        <translation>zu wenige für eine Aussage</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Zielwert</translation>
    </message>
    <message>
        <source>Clinician</source>
        <translation>Arzt</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Over the whole library, with 95% Wilson intervals; a benchmark counts as met or not only when the whole interval says so. The clinician is judged on high-confidence calls, and the model on votes that are not uncertain. Serrated lesions count as premalignant. PIVI&apos;s benchmark for discarding, agreement on surveillance intervals, is not computed.</source>
        <translation>Über die ganze Bibliothek, mit 95-%-Wilson-Intervallen; ein Zielwert gilt nur dann als erreicht oder nicht erreicht, wenn das ganze Intervall dafür spricht. Der Arzt wird an Diagnosen mit hoher Sicherheit gemessen, das Modell an Voten, die nicht unsicher sind. Serratierte Läsionen zählen als prämaligne. Der PIVI-Zielwert für das Verwerfen, die Übereinstimmung der Nachsorgeintervalle, wird nicht berechnet.</translation>
    </message>
    <message>
        <source>Leave in place: rectosigmoid polyps of at most 5 mm (%1)</source>
        <translation>Belassen: Polypen im Rektosigmoid von höchstens 5 mm (%1)</translation>
    </message>
    <message>
        <source>Resect and discard: all polyps of at most 5 mm (%1)</source>
        <translation>Resezieren und verwerfen: alle Polypen von höchstens 5 mm (%1)</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spezifität</translation>
    </message>
    <message>
        <source>Negative predictive value</source>
        <translation>Negativer prädiktiver Wert</translation>
    </message>
    <message>
        <source>Uncertain or not called</source>
        <translation>Unsicher oder ohne Diagnose</translation>
    </message>
    <message>
        <source>Not verified by histology</source>
        <translation>Nicht histologisch gesichert</translation>
    </message>
    <message>
        <source>Left out: the model trained on them</source>
        <translation>Ausgeschlossen: Modell damit trainiert</translation>
    </message>
</context>
<context>
    <name>enteron::BackupsDialog</name>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Anlass</translation>
    </message>
    <message>
        <source>&amp;Back up now</source>
        <translation>&amp;Jetzt sichern</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The library is backed up on each day that it is used, and the newest %1 are kept. They hold no recordings, and lie on the same disk: copy them elsewhere too.</source>
        <translation>Die Bibliothek wird an jedem Tag gesichert, an dem sie verwendet wird; die neuesten %1 Sicherungen bleiben erhalten. Sie enthalten keine Aufnahmen und liegen auf demselben Datenträger: Kopieren Sie sie auch an einen anderen Ort.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Auf Anforderung</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Vor einem Upgrade</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Vor einer Wiederherstellung</translation>
    </message>
    <message>
        <source>Delete the backup of %1?</source>
        <translation>Sicherung vom %1 löschen?</translation>
    </message>
    <message>
        <source>That cannot be undone.</source>
        <translation>Das kann nicht rückgängig gemacht werden.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Take the library back to %1?</source>
        <translation>Bibliothek auf den Stand vom %1 zurücksetzen?</translation>
    </message>
    <message>
        <source>Later work leaves the library, and studies that were deleted since come back. The library as it is now is kept as a backup.</source>
        <translation>Spätere Arbeit wird aus der Bibliothek entfernt, und seither gelöschte Untersuchungen kehren zurück. Der jetzige Stand der Bibliothek bleibt als Sicherung erhalten.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>enteron::CaptureDialog</name>
    <message>
        <source>Capture Stills</source>
        <translation>Standbilder erfassen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Abspielen/Pause (Leertaste)</translation>
    </message>
    <message>
        <source>Capture (C)</source>
        <translation>Erfassen (C)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Going to %1…</source>
        <translation>Sprung zu %1…</translation>
    </message>
    <message>
        <source>%1, captured</source>
        <translation>%1, erfasst</translation>
    </message>
    <message>
        <source>%1 · stills: %2</source>
        <translation>%1 · Standbilder: %2</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1, Bild %2</translation>
    </message>
</context>
<context>
    <name>enteron::ClusterList</name>
    <message>
        <source>%1, skipped</source>
        <translation>%1, übersprungen</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
</context>
<context>
    <name>enteron::ComparisonDialog</name>
    <message>
        <source>Not settled</source>
        <translation>Nicht geklärt</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>%1 (cases: %2)</source>
        <translation>%1 (Fälle: %2)</translation>
    </message>
    <message>
        <source>Not defined</source>
        <translation>Nicht definiert</translation>
    </message>
    <message>
        <source>Lesion</source>
        <translation>Läsion</translation>
    </message>
    <message>
        <source>First reader</source>
        <translation>Erstbefunder</translation>
    </message>
    <message>
        <source>Second reader</source>
        <translation>Zweitbefunder</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Im Bericht</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Cohens Kappa</translation>
    </message>
    <message>
        <source>Within this study</source>
        <translation>In dieser Untersuchung</translation>
    </message>
    <message>
        <source>By study, in all that both read</source>
        <translation>Je Untersuchung, über alle von beiden befundeten</translation>
    </message>
    <message>
        <source>Compare Readers</source>
        <translation>Befunder vergleichen</translation>
    </message>
    <message>
        <source>Both originals are kept. Report:</source>
        <translation>Beide Originale bleiben erhalten. In den Bericht:</translation>
    </message>
    <message>
        <source>The &amp;first&apos;s</source>
        <translation>&amp;Erstbefund</translation>
    </message>
    <message>
        <source>The &amp;second&apos;s</source>
        <translation>&amp;Zweitbefund</translation>
    </message>
    <message>
        <source>&amp;Both</source>
        <translation>&amp;Beide</translation>
    </message>
    <message>
        <source>&amp;Neither</source>
        <translation>&amp;Keiner</translation>
    </message>
    <message>
        <source>Report each &amp;agreement once</source>
        <translation>&amp;Jede Übereinstimmung einmal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>Übereinstimmend</translation>
    </message>
    <message>
        <source>Labels differ</source>
        <translation>Bezeichnung weicht ab</translation>
    </message>
    <message>
        <source>One reader only</source>
        <translation>Nur ein Befunder</translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation>Beliebiger Befund</translation>
    </message>
</context>
<context>
    <name>enteron::Desktop</name>
    <message>
        <source>Restoring the backup…</source>
        <translation>Sicherung wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Die Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>The backup was not restored. %1</source>
        <translation>Die Sicherung wurde nicht wiederhergestellt. %1</translation>
    </message>
</context>
<context>
    <name>enteron::DetailsForm</name>
    <message>
        <source>Not saved. %1</source>
        <translation>Nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Type a date that is not in the future, as 1960-02-29 or 29.2.1960.</source>
        <translation>Geben Sie ein Datum ein, das nicht in der Zukunft liegt, etwa 29.2.1960 oder 1960-02-29.</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>TT.MM.JJJJ</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>Geburtsdatum</translation>
    </message>
    <message>
        <source>Examination</source>
        <translation>Untersuchung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Accession</source>
        <translation>Auftragsnr.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>IBD, or a polyposis or hereditary syndrome</source>
        <translation>CED, Polyposis oder hereditäres Syndrom</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Capture rate</source>
        <translation>Aufnahmerate</translation>
    </message>
    <message>
        <source>Type the pictures that the capsule takes each second, such as 2.</source>
        <translation>Geben Sie ein, wie viele Bilder die Kapsel pro Sekunde aufnimmt, etwa 2.</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Frames per picture</source>
        <translation>Dateibilder je Bild</translation>
    </message>
    <message>
        <source>Type how many times the export holds each picture: mostly 1, sometimes 5.</source>
        <translation>Geben Sie ein, wie oft der Export jedes Bild enthält: meist 1, manchmal 5.</translation>
    </message>
    <message>
        <source>%1, as counted</source>
        <translation>%1, wie gezählt</translation>
    </message>
    <message>
        <source>Time is interpolated between your clock readings (%1), and unknown outside them.</source>
        <translation>Die Zeit wird zwischen Ihren Kapselzeiten (%1) interpoliert und ist außerhalb davon unbekannt.</translation>
    </message>
    <message>
        <source>The file repeats its pictures unevenly. State the frames per picture, or enter clock readings in the reader.</source>
        <translation>Die Datei wiederholt ihre Bilder ungleichmäßig. Geben Sie die Dateibilder je Bild an, oder tragen Sie unter Befundung Kapselzeiten ein.</translation>
    </message>
    <message>
        <source>At this rate the recording covers %1. Check that against the examination.</source>
        <translation>Bei dieser Rate umfasst die Aufnahme %1. Gleichen Sie das mit der Untersuchung ab.</translation>
    </message>
    <message>
        <source>A video does not say how fast the capsule took its pictures. State the rate, or enter clock readings in the reader (Ctrl+T). Until then, positions are frame numbers.</source>
        <translation>Ein Video gibt nicht an, wie schnell die Kapsel ihre Bilder aufgenommen hat. Geben Sie die Rate an, oder tragen Sie unter Befundung Kapselzeiten ein (Strg+T). Bis dahin sind Positionen Bildnummern.</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>Indikation</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Passage</translation>
    </message>
    <message>
        <source>Caecum</source>
        <translation>Zökum</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Gastric transit %1, small-bowel transit %2. Keys 1, 2 and 3 set the landmarks in the reader.</source>
        <translation>Magenpassage %1, Dünndarmpassage %2. Die Tasten 1, 2 und 3 setzen unter Befundung die Landmarken.</translation>
    </message>
    <message>
        <source>Conclusion and recommendation</source>
        <translation>Beurteilung und Empfehlung</translation>
    </message>
    <message>
        <source>Cleanliness (SB-CLEAR)</source>
        <translation>Sauberkeit (SB-CLEAR)</translation>
    </message>
    <message>
        <source>Lewis score</source>
        <translation>Lewis-Score</translation>
    </message>
    <message>
        <source>CECDAI</source>
        <translation>CECDAI</translation>
    </message>
</context>
<context>
    <name>enteron::ExaminationView</name>
    <message>
        <source>Evidence</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Let it vote</source>
        <translation>Einbeziehen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ausschließen</translation>
    </message>
</context>
<context>
    <name>enteron::ExaminationsDialog</name>
    <message>
        <source>Confirm the Examinations</source>
        <translation>Untersuchungen bestätigen</translation>
    </message>
    <message>
        <source>&amp;Add them to the open examination: %1</source>
        <translation>Zur &amp;offenen Untersuchung hinzufügen: %1</translation>
    </message>
    <message>
        <source>&amp;Split before this still</source>
        <translation>Vor diesem Bild &amp;trennen</translation>
    </message>
    <message>
        <source>&amp;Join with the one above</source>
        <translation>Mit der vorigen &amp;verbinden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Each examination is one patient&apos;s. DICOM files are divided by their studies, and others by folder and by pauses of more than %1 minutes, so check them: files that were copied may have lost their times.</source>
        <translation>Jede Untersuchung gehört zu einem Patienten. DICOM-Dateien werden nach ihren Untersuchungen aufgeteilt, andere nach Ordnern und nach Pausen von mehr als %1 Minuten. Prüfen Sie sie daher: Kopierte Dateien können ihre Zeitangaben verloren haben.</translation>
    </message>
    <message>
        <source>Examination %1 · %2 · stills: %3</source>
        <translation>Untersuchung %1 · %2 · Standbilder: %3</translation>
    </message>
</context>
<context>
    <name>enteron::ExchangeCommands</name>
    <message>
        <source>The signed report and its key images are stored in the PACS, and cannot be taken back from here.</source>
        <translation>Der signierte Bericht und seine Schlüsselbilder werden im PACS gespeichert und können von hier aus nicht zurückgenommen werden.</translation>
    </message>
    <message>
        <source>The report is not signed. It is stored in the PACS as a draft, with its key images, and cannot be taken back from here.</source>
        <translation>Der Bericht ist nicht signiert. Er wird mit seinen Schlüsselbildern als Entwurf im PACS gespeichert und kann von hier aus nicht zurückgenommen werden.</translation>
    </message>
    <message>
        <source>Send the report of %1 to %2?</source>
        <translation>Bericht für %1 an %2 senden?</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>&amp;Senden</translation>
    </message>
</context>
<context>
    <name>enteron::FileDialogs</name>
    <message>
        <source>All files (*);;Videos (*.mp4 *.m4v *.mov *.avi *.mpg *.mpeg *.ts *.wmv *.mkv *.webm);;DICOM (*.dcm DICOMDIR);;Bundles (*.enteron)</source>
        <translation>Alle Dateien (*);;Videos (*.mp4 *.m4v *.mov *.avi *.mpg *.mpeg *.ts *.wmv *.mkv *.webm);;DICOM (*.dcm DICOMDIR);;Pakete (*.enteron)</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>Open a Folder of Frames or DICOM Files</source>
        <translation>Ordner mit Bildern oder DICOM-Dateien öffnen</translation>
    </message>
    <message>
        <source>Open Capsule Videos, DICOM Files or Bundles</source>
        <translation>Kapselvideos, DICOM-Dateien oder Pakete öffnen</translation>
    </message>
    <message>
        <source>Images (*.jpg *.jpeg *.png *.bmp *.tif *.tiff *.webp *.dcm);;All files (*)</source>
        <translation>Bilder (*.jpg *.jpeg *.png *.bmp *.tif *.tiff *.webp *.dcm);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import Polyp Stills</source>
        <translation>Polypenbilder importieren</translation>
    </message>
    <message>
        <source>Open a Colonoscopy Video</source>
        <translation>Koloskopievideo öffnen</translation>
    </message>
    <message>
        <source>Import Findings</source>
        <translation>Befunde importieren</translation>
    </message>
    <message>
        <source>CSV, JSON, COCO or bundles (*.csv *.tsv *.txt *.json *.enteron);;All files (*)</source>
        <translation>CSV, JSON, COCO oder Pakete (*.csv *.tsv *.txt *.json *.enteron);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Locate the Video, or Any Frame of the Folder</source>
        <translation>Video oder ein beliebiges Bild des Ordners suchen</translation>
    </message>
    <message>
        <source>Colonoscopy stills</source>
        <translation>Koloskopiebilder</translation>
    </message>
    <message>
        <source>Its findings, pictures, analysis and log are removed from the library for good. The files that it was imported from stay where they are.</source>
        <translation>Befunde, Bilder, Analyse und Protokoll werden endgültig aus der Bibliothek entfernt. Die Dateien, aus denen die Untersuchung importiert wurde, bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Its signed report is removed too.</source>
        <translation>Auch der signierte Bericht wird entfernt.</translation>
    </message>
    <message>
        <source>Delete the study of %1 (%2)?</source>
        <translation>Untersuchung von %1 (%2) löschen?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
</context>
<context>
    <name>enteron::Filmstrip</name>
    <message>
        <source>Filmstrip</source>
        <translation>Filmstreifen</translation>
    </message>
</context>
<context>
    <name>enteron::FindingPanel</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by label, grade, place, note or reader</source>
        <translation>Nach Bezeichnung, Grad, Ort, Notiz, Befunder filtern</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Bleeding potential not stated</source>
        <translation>Blutungspotenzial nicht angegeben</translation>
    </message>
    <message>
        <source>Bleeding potential</source>
        <translation>Blutungspotenzial</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Note (N)</source>
        <translation>Notiz (N)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Key image</source>
        <translation>Schlüsselbild</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Nicht berichtet</translation>
    </message>
    <message>
        <source>No findings yet. Drag on the picture, or press F.</source>
        <translation>Noch keine Befunde. Ziehen Sie im Bild, oder drücken Sie F.</translation>
    </message>
    <message>
        <source>No finding fits the filter.</source>
        <translation>Kein Befund passt zum Filter.</translation>
    </message>
    <message>
        <source>Label, grade and Delete act on %1 findings</source>
        <translation>Bezeichnung, Grad und Löschen gelten für %1 Befunde</translation>
    </message>
</context>
<context>
    <name>enteron::FrameView</name>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Adjusted view (0: original)</source>
        <translation>Angepasste Ansicht (0: Original)</translation>
    </message>
    <message>
        <source>Zoomed: does not count as read</source>
        <translation>Gezoomt: zählt nicht als gesichtet</translation>
    </message>
    <message>
        <source>Green: where the model looks</source>
        <translation>Grün: wohin das Modell schaut</translation>
    </message>
    <message>
        <source>This frame is unreadable.
%1</source>
        <translation>Dieses Bild ist unlesbar.
%1</translation>
    </message>
    <message>
        <source>Opening the recording…</source>
        <translation>Aufnahme wird geöffnet…</translation>
    </message>
    <message>
        <source>Reading the recording up to frame %1…</source>
        <translation>Aufnahme wird bis Bild %1 eingelesen…</translation>
    </message>
</context>
<context>
    <name>enteron::Gallery</name>
    <message>
        <source>Selected pictures</source>
        <translation>Ausgewählte Bilder</translation>
    </message>
    <message>
        <source>Click a cluster, or drag around some dots, to see their pictures here.</source>
        <translation>Klicken Sie auf ein Cluster, oder umfahren Sie einige Punkte, um hier ihre Bilder zu sehen.</translation>
    </message>
</context>
<context>
    <name>enteron::HistologyView</name>
    <message>
        <source>Jar</source>
        <translation>Gefäß</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>Untersucht</translation>
    </message>
    <message>
        <source>Polyp</source>
        <translation>Polyp</translation>
    </message>
    <message>
        <source>Your call</source>
        <translation>Ihre Diagnose</translation>
    </message>
    <message>
        <source>Histology</source>
        <translation>Histologie</translation>
    </message>
    <message>
        <source>Awaiting histology</source>
        <translation>Ausstehende Histologie</translation>
    </message>
    <message>
        <source>Polyps that were sent and have no result yet, then those whose result differs from the call. Double-click one to enter its histology, which freezes the call.</source>
        <translation>Eingesandte Polypen noch ohne Ergebnis, danach solche, deren Ergebnis von der Diagnose abweicht. Mit einem Doppelklick tragen Sie die Histologie ein; das sperrt die Diagnose.</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <translation>%1 (Sammelgefäß)</translation>
    </message>
    <message>
        <source>Awaited</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>%1: differs</source>
        <translation>%1: weicht ab</translation>
    </message>
</context>
<context>
    <name>enteron::LetterheadDialog</name>
    <message>
        <source>%1 cannot be used as a logo: %2.</source>
        <translation>%1 kann nicht als Logo verwendet werden: %2.</translation>
    </message>
    <message>
        <source>Clinic, Logo and Paper</source>
        <translation>Klinik, Logo und Papier</translation>
    </message>
    <message>
        <source>The clinic&apos;s name, and below it the address</source>
        <translation>Name der Klinik, darunter die Anschrift</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Choose &amp;logo…</source>
        <translation>&amp;Logo wählen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.bmp *.svg)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
</context>
<context>
    <name>enteron::MapPage</name>
    <message>
        <source>All polyp images</source>
        <translation>Alle Polypenbilder</translation>
    </message>
    <message>
        <source>This study</source>
        <translation>Diese Untersuchung</translation>
    </message>
</context>
<context>
    <name>enteron::MapPanel</name>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Most typical first</source>
        <translation>Typischste zuerst</translation>
    </message>
    <message>
        <source>Most suspicious first</source>
        <translation>Verdächtigste zuerst</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Open (O)</source>
        <translation>Öffnen (O)</translation>
    </message>
    <message>
        <source>Find similar (S)</source>
        <translation>Ähnliche (S)</translation>
    </message>
    <message>
        <source>Drag to select · right-drag to turn · wheel to zoom</source>
        <translation>Links: Auswahl · rechts: drehen · Rad: Zoom</translation>
    </message>
    <message>
        <source>Drag to select · right-drag to pan · wheel to zoom</source>
        <translation>Links: Auswahl · rechts: schieben · Rad: Zoom</translation>
    </message>
    <message>
        <source>Mapping %1%</source>
        <translation>Kartierung %1 %</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make map</source>
        <translation>Karte erstellen</translation>
    </message>
    <message>
        <source>%1 likest first</source>
        <translation>%1, ähnlichste zuerst</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
</context>
<context>
    <name>enteron::MapSubject</name>
    <message>
        <source>Cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
</context>
<context>
    <name>enteron::MapView</name>
    <message>
        <source>Feature map</source>
        <translation>Merkmalskarte</translation>
    </message>
    <message>
        <source>In the reader</source>
        <translation>In der Befundung</translation>
    </message>
    <message>
        <source>The map was not finished. Press Make map to start again.</source>
        <translation>Die Karte wurde nicht fertiggestellt. Mit „Karte erstellen“ beginnen Sie neu.</translation>
    </message>
</context>
<context>
    <name>enteron::MaskView</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>enteron::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Earlier messages: %1. Point here to read them.</source>
        <translation>Frühere Meldungen: %1. Zeigen Sie hierher, um sie zu lesen.</translation>
    </message>
</context>
<context>
    <name>enteron::ModelsPage</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Installed models</source>
        <translation>Installierte Modelle</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Make default</source>
        <translation>Als Standard</translation>
    </message>
    <message>
        <source>Analyse the open study</source>
        <translation>Neu analysieren</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Polyps</source>
        <translation>Polypen</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Add a Model</source>
        <translation>Modell hinzufügen</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Its file is deleted from the library. The analyses that it made stay.</source>
        <translation>Seine Datei wird aus der Bibliothek gelöscht. Die damit erstellten Analysen bleiben erhalten.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Analysing with %1. The findings stay as they are.</source>
        <translation>Analyse mit %1 läuft. Die Befunde bleiben unverändert.</translation>
    </message>
</context>
<context>
    <name>enteron::OpenStudy</name>
    <message>
        <source>The change was not saved. %1</source>
        <translation>Die Änderung wurde nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>enteron::PacsDialog</name>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Geboren</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Accession</source>
        <translation>Auftragsnr.</translation>
    </message>
    <message>
        <source>Modality</source>
        <translation>Modalität</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Open from the PACS</source>
        <translation>Aus dem PACS öffnen</translation>
    </message>
    <message>
        <source>Family name, given name</source>
        <translation>Nachname, Vorname</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>Auftragsnummer</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letzte 12 Monate</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>&amp;Retrieve</source>
        <translation>&amp;Abrufen</translation>
    </message>
    <message>
        <source>&amp;Connection…</source>
        <translation>&amp;Verbindung…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>enteron::PacsLink</name>
    <message>
        <source>Calling the PACS…</source>
        <translation>Verbindung zum PACS…</translation>
    </message>
    <message>
        <source>The PACS answers.</source>
        <translation>Das PACS antwortet.</translation>
    </message>
    <message>
        <source>Searching the PACS…</source>
        <translation>Suche im PACS…</translation>
    </message>
    <message>
        <source>Studies found: %1.</source>
        <translation>Gefundene Untersuchungen: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 studies are listed. Narrow the search.</source>
        <translation>Nur die ersten %1 Untersuchungen sind aufgelistet. Grenzen Sie die Suche ein.</translation>
    </message>
    <message>
        <source>Retrieving from the PACS: object %1</source>
        <translation>Abruf aus dem PACS: Objekt %1</translation>
    </message>
    <message>
        <source>Retrieving from the PACS…</source>
        <translation>Abruf aus dem PACS…</translation>
    </message>
    <message>
        <source>Retrieved.</source>
        <translation>Abgerufen.</translation>
    </message>
    <message>
        <source>Sending to the PACS…</source>
        <translation>Senden an das PACS…</translation>
    </message>
    <message>
        <source>Sent to the PACS: the report, and key images: %1.</source>
        <translation>An das PACS gesendet: der Bericht und Schlüsselbilder: %1.</translation>
    </message>
</context>
<context>
    <name>enteron::PacsSettingsDialog</name>
    <message>
        <source>PACS Connection</source>
        <translation>PACS-Verbindung</translation>
    </message>
    <message>
        <source>Your PACS administrator has these values, and must allow this computer to query, get and store.</source>
        <translation>Ihr PACS-Administrator kennt diese Werte und muss diesem Computer das Abfragen, Abrufen und Speichern (Query, Get, Store) erlauben.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Leave empty for no PACS</source>
        <translation>Ohne PACS leer lassen</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>AE title of the PACS</source>
        <translation>AE-Titel des PACS</translation>
    </message>
    <message>
        <source>AE title of this computer</source>
        <translation>AE-Titel dieses Computers</translation>
    </message>
    <message>
        <source>Seconds to wait</source>
        <translation>Wartezeit in Sekunden</translation>
    </message>
    <message>
        <source>Encrypt with &amp;TLS</source>
        <translation>Mit &amp;TLS verschlüsseln</translation>
    </message>
    <message>
        <source>Trusted certificates</source>
        <translation>Vertrauenswürdige Zertifikate</translation>
    </message>
    <message>
        <source>A PEM file; by default the system&apos;s</source>
        <translation>PEM-Datei; sonst die des Systems</translation>
    </message>
    <message>
        <source>Own certificate</source>
        <translation>Eigenes Zertifikat</translation>
    </message>
    <message>
        <source>A PEM file, if the PACS asks for one</source>
        <translation>PEM-Datei, falls vom PACS verlangt</translation>
    </message>
    <message>
        <source>Own private key</source>
        <translation>Eigener privater Schlüssel</translation>
    </message>
    <message>
        <source>A PEM file</source>
        <translation>PEM-Datei</translation>
    </message>
    <message>
        <source>&amp;Apply and test</source>
        <translation>Ü&amp;bernehmen und testen</translation>
    </message>
</context>
<context>
    <name>enteron::PolypMap</name>
    <message>
        <source>The images of the library&apos;s polyps appear here once they have votes. Import stills on the Polyps page.</source>
        <translation>Die Bilder der Polypen in der Bibliothek erscheinen hier, sobald sie Voten haben. Importieren Sie Standbilder auf der Seite Polypen.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Votum</translation>
    </message>
    <message>
        <source>Histology</source>
        <translation>Histologie</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>Benigne</translation>
    </message>
    <message>
        <source>Premalignant</source>
        <translation>Prämaligne</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
</context>
<context>
    <name>enteron::PolypPanel</name>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>Light not stated</source>
        <translation>Licht nicht angegeben</translation>
    </message>
    <message>
        <source>The model was trained on this picture.</source>
        <translation>Das Modell wurde mit diesem Bild trainiert.</translation>
    </message>
    <message>
        <source>You called before seeing this vote.</source>
        <translation>Sie haben die Diagnose gestellt, bevor Sie dieses Votum sahen.</translation>
    </message>
    <message>
        <source>The probability that the polyp is premalignant, by %1.</source>
        <translation>Die Wahrscheinlichkeit, dass der Polyp prämaligne ist, laut %1.</translation>
    </message>
    <message>
        <source>This image is in no polyp</source>
        <translation>Dieses Bild gehört zu keinem Polypen</translation>
    </message>
    <message>
        <source>Model: no vote</source>
        <translation>Modell: kein Votum</translation>
    </message>
    <message>
        <source>Draw a box around a polyp, or press its number.</source>
        <translation>Ziehen Sie einen Rahmen um einen Polypen, oder drücken Sie seine Nummer.</translation>
    </message>
    <message>
        <source>%1 · call frozen by histology</source>
        <translation>%1 · Diagnose durch Histologie gesperrt</translation>
    </message>
    <message>
        <source>Open: %1.</source>
        <translation>Zulässig: %1.</translation>
    </message>
    <message>
        <source>More may be open once IBD and syndromes are ruled out (Ctrl+I).</source>
        <translation>Weiteres kann zulässig sein, sobald CED und Syndrome ausgeschlossen sind (Strg+I).</translation>
    </message>
    <message>
        <source>Another polyp has the same jar.</source>
        <translation>Ein anderer Polyp hat dasselbe Gefäß.</translation>
    </message>
</context>
<context>
    <name>enteron::PolypQueue</name>
    <message>
        <source>Polyps</source>
        <translation>Polypen</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>New polyp: press P, draw a box,
or drag images here</source>
        <translation>Neuer Polyp: P, Rahmen zeichnen
oder Bilder hierher ziehen</translation>
    </message>
</context>
<context>
    <name>enteron::PolypsPage</name>
    <message>
        <source>Import stills…</source>
        <translation>Standbilder importieren…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Ordner importieren…</translation>
    </message>
    <message>
        <source>Capture from a video…</source>
        <translation>Aus Video erfassen…</translation>
    </message>
    <message>
        <source>Drop the stills of a colonoscopy here</source>
        <translation>Standbilder einer Koloskopie hier ablegen</translation>
    </message>
    <message>
        <source>A whole morning&apos;s will do: you confirm which belong to one patient.</source>
        <translation>Auch die eines ganzen Vormittags: Sie bestätigen, welche zu einem Patienten gehören.</translation>
    </message>
    <message>
        <source>Examination</source>
        <translation>Untersuchung</translation>
    </message>
    <message>
        <source>Awaiting histology</source>
        <translation>Ausstehende Histologie</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
</context>
<context>
    <name>enteron::ReaderDialog</name>
    <message>
        <source>Read &amp;blind, as a second reader</source>
        <translation>&amp;Verblindet befunden, als Zweitbefunder</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Befunder</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your name, as it should stand under a report</source>
        <translation>Ihr Name, wie er unter dem Bericht stehen soll</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Who is reading?</source>
        <translation>Wer befundet?</translation>
    </message>
    <message>
        <source>Findings, edits and how much was read are recorded under this name.</source>
        <translation>Befunde, Änderungen und der gesichtete Anteil werden unter diesem Namen erfasst.</translation>
    </message>
    <message>
        <source>That hides other readers&apos; work and the model&apos;s in capsule studies.</source>
        <translation>Das verbirgt in Kapseluntersuchungen die Arbeit anderer Befunder und die des Modells.</translation>
    </message>
</context>
<context>
    <name>enteron::ReaderPage</name>
    <message>
        <source>Similar</source>
        <translation>Ähnliche</translation>
    </message>
    <message>
        <source>Press Ctrl+T to enter the capsule&apos;s clock at this picture.</source>
        <translation>Drücken Sie Strg+T, um die Kapselzeit bei diesem Bild einzugeben.</translation>
    </message>
    <message>
        <source>Brightness %1 · contrast %2 · sharpness %3</source>
        <translation>Helligkeit %1 · Kontrast %2 · Schärfe %3</translation>
    </message>
    <message>
        <source>Dragging draws a box.</source>
        <translation>Ziehen zeichnet einen Rahmen.</translation>
    </message>
    <message>
        <source>Dragging draws an ellipse.</source>
        <translation>Ziehen zeichnet eine Ellipse.</translation>
    </message>
    <message>
        <source>Dragging draws an arrow.</source>
        <translation>Ziehen zeichnet einen Pfeil.</translation>
    </message>
    <message>
        <source>The Capsule&apos;s Clock</source>
        <translation>Kapselzeit</translation>
    </message>
    <message>
        <source>Capsule time at frame %1, as 01:12:40.
Leave it empty to remove the reading.</source>
        <translation>Kapselzeit bei Bild %1, in der Form 01:12:40.
Lassen Sie das Feld leer, um die Angabe zu entfernen.</translation>
    </message>
    <message>
        <source>“%1” was not saved: a clock reading has hours, minutes and seconds, as 01:12:40.</source>
        <translation>„%1“ wurde nicht gespeichert: Eine Kapselzeit hat Stunden, Minuten und Sekunden, etwa 01:12:40.</translation>
    </message>
    <message>
        <source>No finding is selected. Press F for a new one on this frame.</source>
        <translation>Kein Befund ist ausgewählt. Drücken Sie F für einen neuen in diesem Bild.</translation>
    </message>
    <message>
        <source>Suggestions (%1)</source>
        <translation>Vorschläge (%1)</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
</context>
<context>
    <name>enteron::ReportCommands</name>
    <message>
        <source>Versions and Edits</source>
        <translation>Versionen und Änderungen</translation>
    </message>
    <message>
        <source>Version %1, signed by %2, %3</source>
        <translation>Version %1, signiert von %2, %3</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>PDF exportieren…</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Signing is final. A later change becomes an amendment, and this version is kept.</source>
        <translation>Das Signieren ist endgültig. Eine spätere Änderung wird zum Nachtrag, und diese Version bleibt erhalten.</translation>
    </message>
    <message>
        <source>These limits will print beside the conclusion:</source>
        <translation>Diese Einschränkungen werden neben der Beurteilung gedruckt:</translation>
    </message>
    <message>
        <source>The conclusion is empty.</source>
        <translation>Die Beurteilung ist leer.</translation>
    </message>
    <message>
        <source>Sign the report on %1 as %2?</source>
        <translation>Bericht für %1 als %2 signieren?</translation>
    </message>
    <message>
        <source>&amp;Sign</source>
        <translation>&amp;Signieren</translation>
    </message>
    <message>
        <source>The report could not be printed.</source>
        <translation>Der Bericht konnte nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>A comparison needs two readers of this study. Change the reader at the top of the window.</source>
        <translation>Ein Vergleich braucht zwei Befunder dieser Untersuchung. Wechseln Sie den Befunder oben im Fenster.</translation>
    </message>
</context>
<context>
    <name>enteron::ReportPage</name>
    <message>
        <source>Patient and indi&amp;cation</source>
        <translation>Patient und I&amp;ndikation</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Scores</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwerfen</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>Signieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Draft, not signed.</source>
        <translation>Entwurf, nicht signiert.</translation>
    </message>
    <message>
        <source>Draft amendment. Version %1 is kept as signed.</source>
        <translation>Entwurf eines Nachtrags. Version %1 bleibt wie signiert erhalten.</translation>
    </message>
    <message>
        <source>Signed as version %1. A change makes an amendment.</source>
        <translation>Als Version %1 signiert. Eine Änderung erzeugt einen Nachtrag.</translation>
    </message>
</context>
<context>
    <name>enteron::ReportPreview</name>
    <message>
        <source>Report preview</source>
        <translation>Berichtsvorschau</translation>
    </message>
</context>
<context>
    <name>enteron::ResearchDialog</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export for Research</source>
        <translation>Für die Forschung exportieren</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>&amp;Remove masks</source>
        <translation>&amp;Masken entfernen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Only labelled pictures, their labels and boxes, and a random code for each patient are written. Check each study for text in the picture, and drag over any to black it out in all of the study&apos;s pictures.</source>
        <translation>Geschrieben werden nur Bilder mit Bezeichnung, ihre Bezeichnungen und Rahmen sowie ein Zufallscode für jeden Patienten. Prüfen Sie jede Untersuchung auf Text im Bild, und ziehen Sie darüber, um ihn in allen Bildern der Untersuchung zu schwärzen.</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Untersuchungen</translation>
    </message>
    <message>
        <source>Colonoscopy stills</source>
        <translation>Koloskopiebilder</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>The library has no studies.</source>
        <translation>Die Bibliothek hat keine Untersuchungen.</translation>
    </message>
    <message>
        <source>This study has no labelled pictures.</source>
        <translation>Diese Untersuchung hat keine Bilder mit Bezeichnung.</translation>
    </message>
    <message>
        <source>This picture is withheld, as no endoscopic field was found in it.</source>
        <translation>Dieses Bild wird zurückgehalten, da darin kein endoskopisches Bildfeld gefunden wurde.</translation>
    </message>
    <message>
        <source>Name a New Folder</source>
        <translation>Neuen Ordner benennen</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>enteron::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Dark, for a dim room</source>
        <translation>Dunkel, für abgedunkelte Räume</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
</context>
<context>
    <name>enteron::SideBySide</name>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Click a side; then the wheel, ← and → step, and Space plays.</source>
        <translation>Klicken Sie auf eine Seite; dann blättern Mausrad, ← und →, und die Leertaste spielt ab.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>enteron::SimilarList</name>
    <message>
        <source>Similar pictures</source>
        <translation>Ähnliche Bilder</translation>
    </message>
    <message>
        <source>Model suggests: %1</source>
        <translation>Modellvorschlag: %1</translation>
    </message>
    <message>
        <source>Sought</source>
        <translation>Suchbild</translation>
    </message>
    <message>
        <source>The model has not scored this picture, so it cannot be compared.</source>
        <translation>Das Modell hat dieses Bild nicht bewertet, daher kann es nicht verglichen werden.</translation>
    </message>
</context>
<context>
    <name>enteron::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Models on %1</source>
        <translation>Modelle auf %1</translation>
    </message>
    <message>
        <source>Research use only</source>
        <translation>Nur für die Forschung</translation>
    </message>
    <message>
        <source>Another study: %1</source>
        <translation>Andere Untersuchung: %1</translation>
    </message>
</context>
<context>
    <name>enteron::StillStrip</name>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>No polyp</source>
        <translation>Kein Polyp</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>%1 · weight %2</source>
        <translation>%1 · Gewicht %2</translation>
    </message>
</context>
<context>
    <name>enteron::StillView</name>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Green: where the model sees most evidence of premalignancy</source>
        <translation>Grün: wo das Modell die meisten Hinweise auf Prämalignität sieht</translation>
    </message>
    <message>
        <source>There is no evidence to show for this image</source>
        <translation>Für dieses Bild gibt es keine Hinweise zum Anzeigen</translation>
    </message>
    <message>
        <source>No image</source>
        <translation>Kein Bild</translation>
    </message>
</context>
<context>
    <name>enteron::StudyMap</name>
    <message>
        <source>The model could score none of this study&apos;s pictures.</source>
        <translation>Das Modell konnte kein Bild dieser Untersuchung bewerten.</translation>
    </message>
    <message>
        <source>The map is drawn when the analysis is finished. You can read meanwhile.</source>
        <translation>Die Karte wird nach Abschluss der Analyse gezeichnet. Sie können währenddessen befunden.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Vorhergesagte Klasse</translation>
    </message>
    <message>
        <source>Suspicion</source>
        <translation>Verdachtswert</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etikett</translation>
    </message>
    <message>
        <source>Read or unread</source>
        <translation>Gesichtet oder nicht</translation>
    </message>
    <message>
        <source>Not suggested</source>
        <translation>Nicht vorgeschlagen</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>Kein Befund erfasst</translation>
    </message>
    <message>
        <source>Not tagged</source>
        <translation>Ohne Etikett</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>Ungesichtet</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gesichtet</translation>
    </message>
    <message>
        <source>Suspicion %1</source>
        <translation>Verdachtswert %1</translation>
    </message>
    <message>
        <source>Tags removed from %1 frames.</source>
        <translation>Etiketten von %1 Bildern entfernt.</translation>
    </message>
    <message>
        <source>Tagged %1 frames: %2.</source>
        <translation>%1 Bilder etikettiert: %2.</translation>
    </message>
</context>
<context>
    <name>enteron::StudyMapPanel</name>
    <message>
        <source>Cluster name</source>
        <translation>Clustername</translation>
    </message>
    <message>
        <source>Name the cluster (N)</source>
        <translation>Cluster benennen (N)</translation>
    </message>
    <message>
        <source>Suggestions and findings are still played. Skipped frames count as unread.</source>
        <translation>Vorschläge und Befunde werden weiterhin abgespielt. Übersprungene Bilder zählen als ungesichtet.</translation>
    </message>
    <message>
        <source>Tag the selection</source>
        <translation>Auswahl etikettieren</translation>
    </message>
    <message>
        <source>Tag the selection for training (T)</source>
        <translation>Auswahl fürs Training etikettieren (T)</translation>
    </message>
    <message>
        <source>Remove tags</source>
        <translation>Etiketten entfernen</translation>
    </message>
    <message>
        <source>Put in report</source>
        <translation>In den Bericht</translation>
    </message>
    <message>
        <source>Take out of report</source>
        <translation>Aus Bericht nehmen</translation>
    </message>
    <message>
        <source>Tags never appear in a report. Choose another colouring.</source>
        <translation>Etiketten erscheinen nie in einem Bericht. Wählen Sie eine andere Einfärbung.</translation>
    </message>
    <message>
        <source>Skip in playback (K)</source>
        <translation>Bei Wiedergabe überspringen (K)</translation>
    </message>
</context>
<context>
    <name>enteron::SuggestionPanel</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Annehmen (A)</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>Ablehnen (R)</translation>
    </message>
    <message>
        <source>Context (C)</source>
        <translation>Kontext (C)</translation>
    </message>
    <message>
        <source>Least sensitive: %1 frames</source>
        <translation>Geringste Sensitivität: %1 Bilder</translation>
    </message>
    <message>
        <source>Less sensitive: %1 frames</source>
        <translation>Geringere Sensitivität: %1 Bilder</translation>
    </message>
    <message>
        <source>Standard sensitivity: %1 frames</source>
        <translation>Standardsensitivität: %1 Bilder</translation>
    </message>
    <message>
        <source>More sensitive: %1 frames</source>
        <translation>Höhere Sensitivität: %1 Bilder</translation>
    </message>
    <message>
        <source>Most sensitive: %1 frames</source>
        <translation>Höchste Sensitivität: %1 Bilder</translation>
    </message>
    <message>
        <source>It cannot detect: %1.</source>
        <translation>Es kann nicht erkennen: %1.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>The model suggests nothing. It misses lesions, so this is not a negative study: read the recording.</source>
        <translation>Das Modell schlägt nichts vor. Es übersieht Läsionen, daher bedeutet das keine unauffällige Untersuchung: Sichten Sie die Aufnahme.</translation>
    </message>
    <message>
        <source>Suggestions appear here as the analysis goes. You can read meanwhile.</source>
        <translation>Vorschläge erscheinen hier im Lauf der Analyse. Sie können währenddessen befunden.</translation>
    </message>
    <message>
        <source>%1 undecided · %2</source>
        <translation>%1 offen · %2</translation>
    </message>
</context>
<context>
    <name>enteron::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Showing %1</source>
        <translation>Ausschnitt: %1</translation>
    </message>
    <message>
        <source>Blue: selected on the map</source>
        <translation>Blau: auf der Karte ausgewählt</translation>
    </message>
    <message>
        <source>Hatched: not analysed</source>
        <translation>Schraffiert: nicht analysiert</translation>
    </message>
    <message>
        <source>Triangles: findings</source>
        <translation>Dreiecke: Befunde</translation>
    </message>
    <message>
        <source>Grey line: read, %1</source>
        <translation>Graue Linie: gesichtet, %1</translation>
    </message>
    <message>
        <source>Model&apos;s suspicion</source>
        <translation>Verdachtswert des Modells</translation>
    </message>
</context>
<context>
    <name>enteron::TopBar</name>
    <message>
        <source>Worklist</source>
        <translation>Arbeitsliste</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Befundung</translation>
    </message>
    <message>
        <source>Polyps</source>
        <translation>Polypen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Leave blind mode?</source>
        <translation>Verblindung aufheben?</translation>
    </message>
    <message>
        <source>You will see the other readers&apos; work and the model&apos;s. That is logged.</source>
        <translation>Sie sehen dann die Arbeit der anderen Befunder und die des Modells. Das wird protokolliert.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>A&amp;ufheben</translation>
    </message>
    <message>
        <source>%1 is reading blind</source>
        <translation>%1 befundet verblindet</translation>
    </message>
    <message>
        <source>%1 is reading</source>
        <translation>%1 befundet</translation>
    </message>
    <message>
        <source>No reader is named</source>
        <translation>Kein Befunder angegeben</translation>
    </message>
</context>
<context>
    <name>enteron::TransportBar</name>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 Bilder/s</translation>
    </message>
    <message>
        <source>Every picture</source>
        <translation>Jedes Bild</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Vorauswahl</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Vierfach</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaik</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Way to read</source>
        <translation>Befundungsmodus</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>You have read the whole recording.</source>
        <translation>Sie haben die ganze Aufnahme gesichtet.</translation>
    </message>
    <message>
        <source>Unread: %1</source>
        <translation>Ungesichtet: %1</translation>
    </message>
    <message>
        <source>Go to Frame</source>
        <translation>Gehe zu Bild</translation>
    </message>
    <message>
        <source>Frame, from 0 to %1:</source>
        <translation>Bild, von 0 bis %1:</translation>
    </message>
    <message>
        <source>counting frames…</source>
        <translation>Bilder werden gezählt…</translation>
    </message>
    <message>
        <source>%1 frames, incomplete</source>
        <translation>%1 Bilder, unvollständig</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 Bilder</translation>
    </message>
</context>
<context>
    <name>enteron::Triage</name>
    <message>
        <source>No other polyp needs attention.</source>
        <translation>Bei keinem weiteren Polypen besteht Handlungsbedarf.</translation>
    </message>
</context>
<context>
    <name>enteron::Tuner</name>
    <message>
        <source>Capsule, tuned %1</source>
        <translation>Kapsel, nachtrainiert %1</translation>
    </message>
    <message>
        <source>Polyp, tuned %1</source>
        <translation>Polyp, nachtrainiert %1</translation>
    </message>
</context>
<context>
    <name>enteron::TuningPanel</name>
    <message>
        <source>Pathology</source>
        <translation>Pathologie</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Motion blur</source>
        <translation>Bewegungsunschärfe</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Start to end</source>
        <translation>Anfang bis Ende</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Task weight, 1/σ</source>
        <translation>Aufgabengewicht, 1/σ</translation>
    </message>
    <message>
        <source>The shipped model learns on from your data, split by patient. You then see it beside the current one on patients that neither has seen, and decide. Only frames that were tagged normal, rejected, or read in a signed reading away from any finding count as normal.</source>
        <translation>Das mitgelieferte Modell lernt mit Ihren Daten weiter, aufgeteilt nach Patienten. Danach sehen Sie es neben dem aktuellen an Patienten, die keines von beiden kennt, und entscheiden. Als normal zählen nur Bilder, die als normal etikettiert, abgelehnt oder in einer signierten Befundung abseits jedes Befunds gesichtet wurden.</translation>
    </message>
    <message>
        <source>Fine-tune</source>
        <translation>Nachtrainieren</translation>
    </message>
    <message>
        <source>The new model is the default for new analyses.</source>
        <translation>Das neue Modell ist der Standard für neue Analysen.</translation>
    </message>
    <message>
        <source>Finished. Nothing changes until you adopt the new model.</source>
        <translation>Fertig. Nichts ändert sich, bis Sie das neue Modell übernehmen.</translation>
    </message>
    <message>
        <source>Cancelled. Resume goes on from here.</source>
        <translation>Abgebrochen. „Fortsetzen“ macht hier weiter.</translation>
    </message>
    <message>
        <source>Capsule model</source>
        <translation>Kapselmodell</translation>
    </message>
    <message>
        <source>Polyp model</source>
        <translation>Polypenmodell</translation>
    </message>
    <message>
        <source>On this library</source>
        <translation>Mit dieser Bibliothek</translation>
    </message>
    <message>
        <source>On a labelled folder…</source>
        <translation>Mit einem Ordner mit Labels…</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 Durchläufe</translation>
    </message>
    <message>
        <source>Adopt the new model</source>
        <translation>Neues Modell übernehmen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>A Folder with labels.csv, or with a Subfolder for Each Class</source>
        <translation>Ordner mit labels.csv oder mit einem Unterordner je Klasse</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>Gathering the pictures…</source>
        <translation>Bilder werden gesammelt…</translation>
    </message>
    <message>
        <source>Training %1%. You can go on reading.</source>
        <translation>Training %1 %. Sie können weiter befunden.</translation>
    </message>
    <message>
        <source>Trying both models on the held-out patients…</source>
        <translation>Beide Modelle werden an den zurückgehaltenen Patienten getestet…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>enteron::WelcomePage</name>
    <message>
        <source>Drop a study here</source>
        <translation>Untersuchung hier ablegen</translation>
    </message>
    <message>
        <source>A capsule video from any system, DICOM, a folder of frames, or the stills of a colonoscopy.
Nothing leaves this computer unless you send it.</source>
        <translation>Ein Kapselvideo aus einem beliebigen System, DICOM, ein Bildordner oder die Standbilder einer Koloskopie.
Nichts verlässt diesen Computer, solange Sie es nicht senden.</translation>
    </message>
    <message>
        <source>Open a video…</source>
        <translation>Video öffnen…</translation>
    </message>
    <message>
        <source>Open a folder of frames…</source>
        <translation>Bildordner öffnen…</translation>
    </message>
    <message>
        <source>Import polyp stills…</source>
        <translation>Polypenbilder importieren…</translation>
    </message>
    <message>
        <source>No study at hand? Try a synthetic practice study</source>
        <translation>Keine Untersuchung zur Hand? Synthetische Übungsuntersuchung öffnen</translation>
    </message>
</context>
<context>
    <name>enteron::WorklistModel</name>
    <message>
        <source>Name, patient ID and date of birth identify a patient.</source>
        <translation>Name, Patienten-ID und Geburtsdatum identifizieren einen Patienten.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>In Analyse</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>In reading</source>
        <translation>In Befundung</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signiert</translation>
    </message>
    <message>
        <source>In reading, amending</source>
        <translation>In Befundung, Nachtrag</translation>
    </message>
    <message>
        <source>Colonoscopy stills</source>
        <translation>Koloskopiebilder</translation>
    </message>
    <message>
        <source>%1, incomplete</source>
        <translation>%1, unvollständig</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Geboren</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>Untersucht</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
</context>
<context>
    <name>enteron::WorklistPage</name>
    <message>
        <source>Studies</source>
        <translation>Untersuchungen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search by name, ID, date, accession or file</source>
        <translation>Name, ID, Datum, Auftragsnr. oder Datei suchen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>PACS…</source>
        <translation>PACS…</translation>
    </message>
    <message>
        <source>Import polyp stills…</source>
        <translation>Polypenbilder importieren…</translation>
    </message>
    <message>
        <source>Read this study</source>
        <translation>Untersuchung befunden</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>enteron::Workspace</name>
    <message>
        <source>The analysis failed. %1</source>
        <translation>Die Analyse ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Drawing the practice study…</source>
        <translation>Übungsuntersuchung wird erzeugt…</translation>
    </message>
    <message>
        <source>Analysing %1%</source>
        <translation>Analyse %1 %</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>In Analyse</translation>
    </message>
    <message>
        <source>Waiting for analysis</source>
        <translation>Wartet auf Analyse</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Analysiert</translation>
    </message>
    <message>
        <source>Analysis cancelled</source>
        <translation>Analyse abgebrochen</translation>
    </message>
    <message>
        <source>Analysis failed</source>
        <translation>Analyse fehlgeschlagen</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>Nicht analysiert</translation>
    </message>
    <message>
        <source>The study is deleted, and no backup holds it.</source>
        <translation>Die Untersuchung ist gelöscht, und keine Sicherung enthält sie.</translation>
    </message>
    <message>
        <source>The study is deleted, but these backups still hold it: %1. File → Backups deletes them.</source>
        <translation>Die Untersuchung ist gelöscht, aber diese Sicherungen enthalten sie noch: %1. Unter Datei → Sicherungen können Sie sie löschen.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>Signed as version %1.</source>
        <translation>Als Version %1 signiert.</translation>
    </message>
</context>
</TS>
