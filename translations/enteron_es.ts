<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en_GB">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open Video, DICOM or Bundle…</source>
        <translation>&amp;Abrir vídeo, DICOM o paquete…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir &amp;carpeta…</translation>
    </message>
    <message>
        <source>Open Recent Stud&amp;y</source>
        <translation>Abrir estudio &amp;reciente</translation>
    </message>
    <message>
        <source>Open from the P&amp;ACS…</source>
        <translation>Abrir &amp;desde el PACS…</translation>
    </message>
    <message>
        <source>Open Synthetic &amp;Practice Study</source>
        <translation>Abrir estudio sintético de &amp;práctica</translation>
    </message>
    <message>
        <source>&amp;Import Polyp Stills…</source>
        <translation>&amp;Importar imágenes de pólipos…</translation>
    </message>
    <message>
        <source>Import Folder of &amp;Stills…</source>
        <translation>I&amp;mportar carpeta de imágenes…</translation>
    </message>
    <message>
        <source>Capture Stills from a &amp;Video…</source>
        <translation>Capturar imágenes de un &amp;vídeo…</translation>
    </message>
    <message>
        <source>&amp;Locate Moved Recording…</source>
        <translation>&amp;Localizar grabación movida…</translation>
    </message>
    <message>
        <source>Import Fi&amp;ndings…</source>
        <translation>Importar &amp;hallazgos…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Report as &amp;PDF…</source>
        <translation>Informe como &amp;PDF…</translation>
    </message>
    <message>
        <source>Findings as &amp;CSV…</source>
        <translation>Hallazgos como &amp;CSV…</translation>
    </message>
    <message>
        <source>Study as &amp;JSON…</source>
        <translation>Estudio como &amp;JSON…</translation>
    </message>
    <message>
        <source>Marks and Pictures as C&amp;OCO…</source>
        <translation>Marcas e imágenes como C&amp;OCO…</translation>
    </message>
    <message>
        <source>Report and Key Images as &amp;DICOM…</source>
        <translation>Informe e imágenes clave como &amp;DICOM…</translation>
    </message>
    <message>
        <source>Report as &amp;FHIR…</source>
        <translation>Informe como &amp;FHIR…</translation>
    </message>
    <message>
        <source>&amp;Bundle for Another Library…</source>
        <translation>Paquete para otra &amp;biblioteca…</translation>
    </message>
    <message>
        <source>Export for Researc&amp;h…</source>
        <translation>Exportar para inves&amp;tigación…</translation>
    </message>
    <message>
        <source>Send Report &amp;to the PACS…</source>
        <translation>E&amp;nviar informe al PACS…</translation>
    </message>
    <message>
        <source>PACS &amp;Connection…</source>
        <translation>Cone&amp;xión con el PACS…</translation>
    </message>
    <message>
        <source>P&amp;rint Report…</source>
        <translation>Imprimir in&amp;forme…</translation>
    </message>
    <message>
        <source>&amp;Delete Study…</source>
        <translation>Eliminar est&amp;udio…</translation>
    </message>
    <message>
        <source>&amp;Backups…</source>
        <translation>C&amp;opias de seguridad…</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>Confi&amp;guración…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Patient and Examination</source>
        <translation>&amp;Paciente y exploración</translation>
    </message>
    <message>
        <source>&amp;Search the List</source>
        <translation>&amp;Buscar en la lista</translation>
    </message>
    <message>
        <source>Change &amp;Reader…</source>
        <translation>Cambiar de &amp;lector…</translation>
    </message>
    <message>
        <source>Read &amp;Blind</source>
        <translation>Leer a &amp;ciegas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Worklist</source>
        <translation>&amp;Lista de trabajo</translation>
    </message>
    <message>
        <source>&amp;Read the Study</source>
        <translation>Leer el &amp;estudio</translation>
    </message>
    <message>
        <source>P&amp;olyps</source>
        <translation>&amp;Pólipos</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>Re&amp;port</source>
        <translation>&amp;Informe</translation>
    </message>
    <message>
        <source>Mo&amp;dels</source>
        <translation>Mo&amp;delos</translation>
    </message>
    <message>
        <source>Awaiting &amp;Histology</source>
        <translation>Pendientes de &amp;histología</translation>
    </message>
    <message>
        <source>Polyp &amp;Audit</source>
        <translation>&amp;Auditoría de pólipos</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Reproducción</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>Play &amp;Backwards or Pause</source>
        <translation>Reproducir &amp;hacia atrás o pausar</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Más rápido</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Next Picture</source>
        <translation>Imagen &amp;siguiente</translation>
    </message>
    <message>
        <source>P&amp;revious Picture</source>
        <translation>Imagen &amp;anterior</translation>
    </message>
    <message>
        <source>Next Frame of the File</source>
        <translation>Fotograma siguiente del archivo</translation>
    </message>
    <message>
        <source>Previous Frame of the File</source>
        <translation>Fotograma anterior del archivo</translation>
    </message>
    <message>
        <source>100 Frames &amp;On</source>
        <translation>A&amp;vanzar 100 fotogramas</translation>
    </message>
    <message>
        <source>100 Frames Bac&amp;k</source>
        <translation>R&amp;etroceder 100 fotogramas</translation>
    </message>
    <message>
        <source>F&amp;irst Frame</source>
        <translation>&amp;Primer fotograma</translation>
    </message>
    <message>
        <source>&amp;Last Frame</source>
        <translation>Último &amp;fotograma</translation>
    </message>
    <message>
        <source>&amp;Go to Frame…</source>
        <translation>&amp;Ir al fotograma…</translation>
    </message>
    <message>
        <source>Next &amp;Unread Stretch</source>
        <translation>Siguiente tramo &amp;no leído</translation>
    </message>
    <message>
        <source>Next Way to Read</source>
        <translation>Siguiente modo de lectura</translation>
    </message>
    <message>
        <source>Play the &amp;Context</source>
        <translation>Reproducir el &amp;contexto</translation>
    </message>
    <message>
        <source>More Sensitive Shortlist</source>
        <translation>Preselección más sensible</translation>
    </message>
    <message>
        <source>Less Sensitive Shortlist</source>
        <translation>Preselección menos sensible</translation>
    </message>
    <message>
        <source>First Gastric Image</source>
        <translation>Primera imagen gástrica</translation>
    </message>
    <message>
        <source>First Duodenal Image</source>
        <translation>Primera imagen duodenal</translation>
    </message>
    <message>
        <source>First Caecal Image</source>
        <translation>Primera imagen cecal</translation>
    </message>
    <message>
        <source>En&amp;ter the Capsule&apos;s Clock…</source>
        <translation>In&amp;troducir el tiempo de la cápsula…</translation>
    </message>
    <message>
        <source>Pic&amp;ture</source>
        <translation>Ima&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Single View</source>
        <translation>Vista ú&amp;nica</translation>
    </message>
    <message>
        <source>&amp;Dual View</source>
        <translation>Vista &amp;doble</translation>
    </message>
    <message>
        <source>&amp;Quad View</source>
        <translation>Vista &amp;cuádruple</translation>
    </message>
    <message>
        <source>&amp;Mosaic</source>
        <translation>&amp;Mosaico</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>Brighter</source>
        <translation>Más brillo</translation>
    </message>
    <message>
        <source>Darker</source>
        <translation>Menos brillo</translation>
    </message>
    <message>
        <source>More Contrast</source>
        <translation>Más contraste</translation>
    </message>
    <message>
        <source>Less Contrast</source>
        <translation>Menos contraste</translation>
    </message>
    <message>
        <source>Sharper</source>
        <translation>Más nitidez</translation>
    </message>
    <message>
        <source>Softer</source>
        <translation>Menos nitidez</translation>
    </message>
    <message>
        <source>&amp;Enhance Red</source>
        <translation>&amp;Realzar el rojo</translation>
    </message>
    <message>
        <source>&amp;Original or Adjusted</source>
        <translation>&amp;Original o ajustada</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>Ma&amp;pa de calor</translation>
    </message>
    <message>
        <source>Side &amp;by Side…</source>
        <translation>&amp;Lado a lado…</translation>
    </message>
    <message>
        <source>Zoom Timeline In</source>
        <translation>Ampliar la línea de tiempo</translation>
    </message>
    <message>
        <source>Zoom Timeline Out</source>
        <translation>Reducir la línea de tiempo</translation>
    </message>
    <message>
        <source>F&amp;indings</source>
        <translation>&amp;Hallazgos</translation>
    </message>
    <message>
        <source>&amp;Next in List</source>
        <translation>&amp;Siguiente de la lista</translation>
    </message>
    <message>
        <source>&amp;Previous in List</source>
        <translation>A&amp;nterior de la lista</translation>
    </message>
    <message>
        <source>Swi&amp;tch List</source>
        <translation>&amp;Cambiar de lista</translation>
    </message>
    <message>
        <source>&amp;Accept Suggestion</source>
        <translation>&amp;Aceptar sugerencia</translation>
    </message>
    <message>
        <source>&amp;Reject Suggestion</source>
        <translation>&amp;Rechazar sugerencia</translation>
    </message>
    <message>
        <source>New &amp;Finding on This Frame</source>
        <translation>Nuevo &amp;hallazgo en este fotograma</translation>
    </message>
    <message>
        <source>Choose &amp;Label</source>
        <translation>Elegir e&amp;tiqueta</translation>
    </message>
    <message>
        <source>Next Bleeding &amp;Potential</source>
        <translation>Siguiente &amp;potencial de sangrado</translation>
    </message>
    <message>
        <source>Draw Box, Ellipse or Arrow</source>
        <translation>Dibujar recuadro, elipse o flecha</translation>
    </message>
    <message>
        <source>&amp;Write Note</source>
        <translation>Escribir n&amp;ota</translation>
    </message>
    <message>
        <source>&amp;Start Finding Here</source>
        <translation>&amp;Iniciar hallazgo aquí</translation>
    </message>
    <message>
        <source>&amp;End Finding Here</source>
        <translation>&amp;Finalizar hallazgo aquí</translation>
    </message>
    <message>
        <source>Use as &amp;Key Image</source>
        <translation>&amp;Usar como imagen clave</translation>
    </message>
    <message>
        <source>Remove &amp;Marks from This Picture</source>
        <translation>Quitar &amp;marcas de esta imagen</translation>
    </message>
    <message>
        <source>&amp;Delete Finding</source>
        <translation>&amp;Eliminar hallazgo</translation>
    </message>
    <message>
        <source>Select All Listed Findings</source>
        <translation>Seleccionar todos los hallazgos listados</translation>
    </message>
    <message>
        <source>Desele&amp;ct Finding</source>
        <translation>&amp;Deseleccionar hallazgo</translation>
    </message>
    <message>
        <source>Find Sim&amp;ilar Pictures</source>
        <translation>&amp;Buscar imágenes similares</translation>
    </message>
    <message>
        <source>Save Finding as Picture…</source>
        <translation>Guardar hallazgo como imagen…</translation>
    </message>
    <message>
        <source>Save Finding as Clip…</source>
        <translation>Guardar hallazgo como clip…</translation>
    </message>
    <message>
        <source>Next Image</source>
        <translation>Imagen siguiente</translation>
    </message>
    <message>
        <source>Previous Image</source>
        <translation>Imagen anterior</translation>
    </message>
    <message>
        <source>Also Select Next Image</source>
        <translation>Seleccionar también la imagen siguiente</translation>
    </message>
    <message>
        <source>Next Polyp</source>
        <translation>Pólipo siguiente</translation>
    </message>
    <message>
        <source>Previous Polyp</source>
        <translation>Pólipo anterior</translation>
    </message>
    <message>
        <source>&amp;Next Polyp That Needs Attention</source>
        <translation>&amp;Siguiente pólipo que requiere atención</translation>
    </message>
    <message>
        <source>&amp;Record This Polyp</source>
        <translation>&amp;Registrar este pólipo</translation>
    </message>
    <message>
        <source>Back to the Image</source>
        <translation>Volver a la imagen</translation>
    </message>
    <message>
        <source>New &amp;Polyp from Selected Images</source>
        <translation>&amp;Nuevo pólipo con las imágenes seleccionadas</translation>
    </message>
    <message>
        <source>&amp;Add Selected Images to</source>
        <translation>&amp;Añadir las imágenes seleccionadas a</translation>
    </message>
    <message>
        <source>Polyp &amp;%1</source>
        <translation>Pólipo &amp;%1</translation>
    </message>
    <message>
        <source>&amp;No Polyp</source>
        <translation>&amp;Ningún pólipo</translation>
    </message>
    <message>
        <source>&amp;Second Polyp in This Picture</source>
        <translation>Segundo &amp;pólipo en esta imagen</translation>
    </message>
    <message>
        <source>Next Light &amp;Mode</source>
        <translation>Siguiente &amp;modo de luz</translation>
    </message>
    <message>
        <source>Next &amp;Focus</source>
        <translation>Siguiente en&amp;foque</translation>
    </message>
    <message>
        <source>&amp;Leave Out of the Vote, or Let Vote</source>
        <translation>E&amp;xcluir del voto o dejar votar</translation>
    </message>
    <message>
        <source>Show or Hide &amp;Evidence</source>
        <translation>Mostrar u ocultar in&amp;dicios</translation>
    </message>
    <message>
        <source>Remove &amp;Box</source>
        <translation>&amp;Quitar recuadro</translation>
    </message>
    <message>
        <source>Remove Selected &amp;Images</source>
        <translation>Quitar &amp;imágenes seleccionadas</translation>
    </message>
    <message>
        <source>&amp;Delete Polyp</source>
        <translation>&amp;Eliminar pólipo</translation>
    </message>
    <message>
        <source>&amp;Hide Votes until I Have Called</source>
        <translation>&amp;Ocultar votos hasta dar mi diagnóstico</translation>
    </message>
    <message>
        <source>Next Cluster</source>
        <translation>Grupo siguiente</translation>
    </message>
    <message>
        <source>Previous Cluster</source>
        <translation>Grupo anterior</translation>
    </message>
    <message>
        <source>&amp;Name Cluster</source>
        <translation>&amp;Nombrar grupo</translation>
    </message>
    <message>
        <source>S&amp;kip Cluster in Playback</source>
        <translation>&amp;Omitir grupo al reproducir</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>Imagen siguiente</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>Imagen anterior</translation>
    </message>
    <message>
        <source>Most Typical or Most Suspicious &amp;First</source>
        <translation>Más típicas o más sospechosas &amp;primero</translation>
    </message>
    <message>
        <source>&amp;Open Picture</source>
        <translation>&amp;Abrir imagen</translation>
    </message>
    <message>
        <source>Find &amp;Similar</source>
        <translation>Buscar &amp;similares</translation>
    </message>
    <message>
        <source>&amp;Tag Selection</source>
        <translation>&amp;Rotular selección</translation>
    </message>
    <message>
        <source>Clear Selection</source>
        <translation>Anular selección</translation>
    </message>
    <message>
        <source>Next &amp;Colouring</source>
        <translation>Siguiente &amp;coloración</translation>
    </message>
    <message>
        <source>2D or 3&amp;D</source>
        <translation>2D o 3&amp;D</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Whole Map</source>
        <translation>Mapa completo</translation>
    </message>
    <message>
        <source>Save Map as &amp;Picture…</source>
        <translation>&amp;Guardar mapa como imagen…</translation>
    </message>
    <message>
        <source>Put in the &amp;Report, or Take Out</source>
        <translation>&amp;Incluir en el informe o quitar</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>&amp;Informe</translation>
    </message>
    <message>
        <source>&amp;Draft Summary</source>
        <translation>&amp;Redactar resumen</translation>
    </message>
    <message>
        <source>&amp;Sign…</source>
        <translation>&amp;Firmar…</translation>
    </message>
    <message>
        <source>&amp;Compare Readers…</source>
        <translation>&amp;Comparar lectores…</translation>
    </message>
    <message>
        <source>&amp;Versions and Edits…</source>
        <translation>&amp;Versiones y cambios…</translation>
    </message>
    <message>
        <source>Clinic, &amp;Logo and Paper…</source>
        <translation>Centro, &amp;logotipo y papel…</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nálisis</translation>
    </message>
    <message>
        <source>&amp;Analyse or Resume</source>
        <translation>&amp;Analizar o reanudar</translation>
    </message>
    <message>
        <source>&amp;Cancel Analysis</source>
        <translation>&amp;Cancelar análisis</translation>
    </message>
    <message>
        <source>Add a &amp;Model…</source>
        <translation>Añadir un &amp;modelo…</translation>
    </message>
    <message>
        <source>Make the Model the &amp;Default</source>
        <translation>Usar el modelo como &amp;predeterminado</translation>
    </message>
    <message>
        <source>Analyse the &amp;Open Study with the Model</source>
        <translation>Analizar el &amp;estudio abierto con el modelo</translation>
    </message>
    <message>
        <source>&amp;Remove the Model…</source>
        <translation>E&amp;liminar el modelo…</translation>
    </message>
    <message>
        <source>Start, Cancel or Resume &amp;Fine-Tuning</source>
        <translation>Iniciar, cancelar o reanudar el ajuste &amp;fino</translation>
    </message>
    <message>
        <source>Adopt the &amp;New Model</source>
        <translation>Adoptar el &amp;nuevo modelo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Enteron</source>
        <translation>&amp;Acerca de Enteron</translation>
    </message>
</context>
<context>
    <name>AnalysisProgress</name>
    <message>
        <source>%1 was changed or removed while it was being analysed.</source>
        <translation>%1 se modificó o se eliminó mientras se analizaba.</translation>
    </message>
    <message>
        <source>Waiting for another Enteron that is analysing this recording</source>
        <translation>Esperando a otro Enteron que está analizando esta grabación</translation>
    </message>
    <message>
        <source>Analysing %1%</source>
        <translation>Analizando %1%</translation>
    </message>
    <message>
        <source>Analysing frame %1</source>
        <translation>Analizando el fotograma %1</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 fotogr./s</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>quedan %1:%2</translation>
    </message>
</context>
<context>
    <name>Analyze</name>
    <message>
        <source>Frame %1 is unreadable: %2</source>
        <translation>El fotograma %1 es ilegible: %2</translation>
    </message>
    <message>
        <source>The file repeats its pictures unevenly, so a capture rate gives no time without --frames-per-picture.</source>
        <translation>El archivo repite sus imágenes de forma irregular, por lo que la frecuencia de captura no da tiempos sin --frames-per-picture.</translation>
    </message>
    <message>
        <source>The file holds each picture %1 times.</source>
        <translation>El archivo contiene cada imagen %1 veces.</translation>
    </message>
    <message>
        <source>%1 holds %2 recordings, which are now studies of their own, and a CSV is for one. Analyse it without --csv, or name one recording.</source>
        <translation>%1 contiene %2 grabaciones, que ahora son estudios independientes, y un CSV es para una sola. Analícelo sin --csv o indique una grabación.</translation>
    </message>
    <message>
        <source>%1 scored %2 of %3 frames. Suggestions: %4.</source>
        <translation>%1 puntuó %2 de %3 fotogramas. Sugerencias: %4.</translation>
    </message>
    <message>
        <source>Frames that are too dark or show no endoscopic picture: %1.</source>
        <translation>Fotogramas demasiado oscuros o sin imagen endoscópica: %1.</translation>
    </message>
</context>
<context>
    <name>Association</name>
    <message>
        <source>The exchange with the PACS was cancelled.</source>
        <translation>Se canceló el intercambio con el PACS.</translation>
    </message>
    <message>
        <source>it refused the connection. Check both AE titles, and that it knows this computer</source>
        <translation>rechazó la conexión. Compruebe ambos títulos AE y que reconoce este equipo</translation>
    </message>
    <message>
        <source>it cannot be reached. Check the host, the port and the network</source>
        <translation>no se puede contactar con él. Compruebe el servidor, el puerto y la red</translation>
    </message>
    <message>
        <source>it gave no answer within %1 seconds</source>
        <translation>no respondió en %1 segundos</translation>
    </message>
    <message>
        <source>The PACS at %1:%2 cannot be used: %3.</source>
        <translation>No se puede usar el PACS de %1:%2: %3.</translation>
    </message>
    <message>
        <source>The PACS at %1 did not carry out the request (DICOM status %2). It may not allow %3 to make it.</source>
        <translation>El PACS de %1 no ejecutó la solicitud (estado DICOM %2). Es posible que no permita a %3 hacerla.</translation>
    </message>
    <message>
        <source>The PACS at %1 does not offer %2.</source>
        <translation>El PACS de %1 no ofrece %2.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Another Enteron is backing up this library.</source>
        <translation>Otro Enteron está haciendo una copia de seguridad de esta biblioteca.</translation>
    </message>
    <message>
        <source>No backup was made, because the library&apos;s disk is nearly full.</source>
        <translation>No se hizo la copia de seguridad porque el disco de la biblioteca está casi lleno.</translation>
    </message>
    <message>
        <source>The library is open in another Enteron. Close that one first.</source>
        <translation>La biblioteca está abierta en otro Enteron. Ciérrelo primero.</translation>
    </message>
    <message>
        <source>The backup %1 is empty.</source>
        <translation>La copia de seguridad %1 está vacía.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>No se puede eliminar %1: %2.</translation>
    </message>
</context>
<context>
    <name>Bundle</name>
    <message>
        <source>it was written by a newer version of Enteron</source>
        <translation>lo escribió una versión más reciente de Enteron</translation>
    </message>
    <message>
        <source>it is cut short or damaged</source>
        <translation>está truncado o dañado</translation>
    </message>
    <message>
        <source>it names no recording</source>
        <translation>no indica ninguna grabación</translation>
    </message>
    <message>
        <source>it was made from another recording than this study</source>
        <translation>procede de una grabación distinta de la de este estudio</translation>
    </message>
    <message>
        <source>A bundle holds a capsule study, and study %1 is a colonoscopy.</source>
        <translation>Un paquete contiene un estudio de cápsula, y el estudio %1 es una colonoscopia.</translation>
    </message>
</context>
<context>
    <name>CapsuleClock</name>
    <message>
        <source>The clock cannot read %1 at frame %2, as it reads %3 at frame %4.</source>
        <translation>El reloj no puede marcar %1 en el fotograma %2, ya que marca %3 en el fotograma %4.</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>fotograma %1</translation>
    </message>
    <message>
        <source>frames %1–%2</source>
        <translation>fotogramas %1–%2</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Reading blind</source>
        <translation>Lectura a ciegas</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>Sin analizar</translation>
    </message>
    <message>
        <source>The model cannot assess this frame</source>
        <translation>El modelo no puede evaluar este fotograma</translation>
    </message>
    <message>
        <source>Model suggests: %1 %2</source>
        <translation>El modelo sugiere: %1 %2</translation>
    </message>
    <message>
        <source>Model&apos;s suspicion %1</source>
        <translation>Sospecha del modelo %1</translation>
    </message>
    <message>
        <source>Playing skips %1 frames</source>
        <translation>La reproducción omite %1 fotogramas</translation>
    </message>
    <message>
        <source>Too fast to count as read</source>
        <translation>Demasiado rápido para contar como leído</translation>
    </message>
    <message>
        <source>Finding: %1</source>
        <translation>Hallazgo: %1</translation>
    </message>
    <message>
        <source>Tagged: %1</source>
        <translation>Rótulo: %1</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>no data</source>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>Fine-tuned from %1.</source>
        <translation>Ajustado a partir de %1.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>%1 at %2 pixels. It suggests frames from a suspicion of %3.</source>
        <translation>%1 a %2 píxeles. Sugiere fotogramas a partir de una sospecha de %3.</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Entrenado con</translation>
    </message>
    <message>
        <source>%1 frames in %2 groups: %3.</source>
        <translation>%1 fotogramas en %2 grupos: %3.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>On %1 frames, which also set its threshold: AUC %2, sensitivity %3, specificity %4. Balanced accuracy over the classes %5.</source>
        <translation>En %1 fotogramas, con los que también se fijó su umbral: AUC %2, sensibilidad %3, especificidad %4. Exactitud equilibrada entre las clases %5.</translation>
    </message>
    <message>
        <source>Cannot detect</source>
        <translation>No puede detectar</translation>
    </message>
    <message>
        <source>Credit and terms</source>
        <translation>Créditos y condiciones</translation>
    </message>
    <message>
        <source>Capsule layers on %1 at %2 pixels. It calls benign below %3.</source>
        <translation>Capas de cápsulas sobre %1 a %2 píxeles. Clasifica como benigno por debajo de %3.</translation>
    </message>
    <message>
        <source>Cross-validated on %1 boxed polyps: AUC %2, negative predictive value %3, uncertain %4.</source>
        <translation>Validación cruzada en %1 pólipos con recuadro: AUC %2, valor predictivo negativo %3, inciertos %4.</translation>
    </message>
</context>
<context>
    <name>Clip</name>
    <message>
        <source>The clip cannot be encoded: %1.</source>
        <translation>No se puede codificar el clip: %1.</translation>
    </message>
</context>
<context>
    <name>Cluster</name>
    <message>
        <source>Bubbles and turbidity</source>
        <translation>Burbujas y turbidez</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>Lumen</source>
        <translation>Luz intestinal</translation>
    </message>
    <message>
        <source>Clear mucosa</source>
        <translation>Mucosa nítida</translation>
    </message>
    <message>
        <source>Clear pathology</source>
        <translation>Patología clara</translation>
    </message>
</context>
<context>
    <name>Coco</name>
    <message>
        <source>there is no telling which frame the image &quot;%1&quot; is</source>
        <translation>no se puede saber a qué fotograma corresponde la imagen &quot;%1&quot;</translation>
    </message>
    <message>
        <source>an annotation on frame %1 has no box, or its image no size</source>
        <translation>una anotación del fotograma %1 no tiene recuadro, o su imagen no tiene tamaño</translation>
    </message>
    <message>
        <source>the category &quot;%1&quot; is none of the terms %2</source>
        <translation>la categoría &quot;%1&quot; no es ninguno de los términos %2</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Stopped. The same command goes on from here.</source>
        <translation>Detenido. El mismo comando continúa desde aquí.</translation>
    </message>
</context>
<context>
    <name>CrossValidation</name>
    <message>
        <source>Training needs benign and premalignant polyps, each in at least two groups.</source>
        <translation>El entrenamiento necesita pólipos benignos y premalignos, cada tipo en al menos dos grupos.</translation>
    </message>
</context>
<context>
    <name>CsvTable</name>
    <message>
        <source>it is not UTF-8 text. In a spreadsheet, save it as &quot;CSV UTF-8&quot;</source>
        <translation>no es texto UTF-8. En una hoja de cálculo, guárdelo como &quot;CSV UTF-8&quot;</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>hay comillas sin cerrar</translation>
    </message>
    <message>
        <source>it has more cells than the header; a value that holds the separator needs quotation marks</source>
        <translation>tiene más celdas que el encabezado; un valor que contenga el separador debe ir entre comillas</translation>
    </message>
    <message>
        <source>%1 has no header row with the columns %2.</source>
        <translation>%1 no tiene una fila de encabezado con las columnas %2.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, and must be a plain number such as 1024 or 12.5</source>
        <translation>%1 es &quot;%2&quot;, y debe ser un número simple, como 1024 o 12.5</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1, línea %2: %3.</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the library is read-only</source>
        <translation>la biblioteca es de solo lectura</translation>
    </message>
    <message>
        <source>The library %1 cannot be used: %2.</source>
        <translation>No se puede usar la biblioteca %1: %2.</translation>
    </message>
    <message>
        <source>The library %1 is damaged (%2), and was left as it is. File → Backups restores an earlier state.</source>
        <translation>La biblioteca %1 está dañada (%2) y se dejó como estaba. Archivo → Copias de seguridad restaura un estado anterior.</translation>
    </message>
</context>
<context>
    <name>DecodedFrame</name>
    <message>
        <source>A picture cannot be converted: %1.</source>
        <translation>No se puede convertir una imagen: %1.</translation>
    </message>
</context>
<context>
    <name>Dicom</name>
    <message>
        <source>The DICOM dictionary is missing from this installation.</source>
        <translation>Falta el diccionario DICOM en esta instalación.</translation>
    </message>
</context>
<context>
    <name>DicomExport</name>
    <message>
        <source>The DICOM file cannot be made: %1.</source>
        <translation>No se puede crear el archivo DICOM: %1.</translation>
    </message>
    <message>
        <source>DRAFT: %1</source>
        <translation>BORRADOR: %1</translation>
    </message>
    <message>
        <source>Key images</source>
        <translation>Imágenes clave</translation>
    </message>
    <message>
        <source>DRAFT: Key images</source>
        <translation>BORRADOR: Imágenes clave</translation>
    </message>
</context>
<context>
    <name>DicomFile</name>
    <message>
        <source>%1 is cut short or damaged: its pixel data is missing.</source>
        <translation>%1 está truncado o dañado: faltan sus datos de píxeles.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged: it holds no whole picture.</source>
        <translation>%1 está truncado o dañado: no contiene ninguna imagen completa.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is a DICOM file that cannot be read: %2.</source>
        <translation>%1 es un archivo DICOM que no se puede leer: %2.</translation>
    </message>
    <message>
        <source>%1 is a DICOM file with no picture in it.</source>
        <translation>%1 es un archivo DICOM sin ninguna imagen.</translation>
    </message>
    <message>
        <source>%1 is not endoscopy: its modality is %2.</source>
        <translation>%1 no es una endoscopia: su modalidad es %2.</translation>
    </message>
    <message>
        <source>Frame %1 of %2 is damaged.</source>
        <translation>El fotograma %1 de %2 está dañado.</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>%1, tertile %2</source>
        <translation>%1, tercil %2</translation>
    </message>
    <message>
        <source>Active bleeding: %1</source>
        <translation>Sangrado activo: %1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>%1, recorded %2 times, first at %3</source>
        <translation>%1, con %2 registros, el primero en %3</translation>
    </message>
    <message>
        <source>Histology is awaited</source>
        <translation>Histología pendiente</translation>
    </message>
    <message>
        <source>Histology: %1</source>
        <translation>Histología: %1</translation>
    </message>
    <message>
        <source>No polyps have been recorded.</source>
        <translation>No se han registrado pólipos.</translation>
    </message>
    <message>
        <source>No findings have been recorded.</source>
        <translation>No se han registrado hallazgos.</translation>
    </message>
    <message>
        <source>Lewis score %1.</source>
        <translation>Índice de Lewis %1.</translation>
    </message>
    <message>
        <source>CECDAI %1.</source>
        <translation>CECDAI %1.</translation>
    </message>
    <message>
        <source>Cleanliness (SB-CLEAR) %1.</source>
        <translation>Limpieza (SB-CLEAR) %1.</translation>
    </message>
    <message>
        <source>The capsule reached the caecum; small-bowel transit took %1.</source>
        <translation>La cápsula alcanzó el ciego; el tránsito por el intestino delgado duró %1.</translation>
    </message>
    <message>
        <source>The capsule reached the caecum.</source>
        <translation>La cápsula alcanzó el ciego.</translation>
    </message>
    <message>
        <source>The capsule did not reach the caecum during the recording. Confirm its excretion: by X-ray if it is not seen within 15 days, or at once if there are symptoms.</source>
        <translation>La cápsula no alcanzó el ciego durante la grabación. Confirme su expulsión: mediante radiografía si no se observa en 15 días, o de inmediato si hay síntomas.</translation>
    </message>
</context>
<context>
    <name>EditLog</name>
    <message>
        <source>Undo. %1</source>
        <translation>Deshacer. %1</translation>
    </message>
    <message>
        <source>Redo. %1</source>
        <translation>Rehacer. %1</translation>
    </message>
    <message>
        <source>Signed the report</source>
        <translation>Firmó el informe</translation>
    </message>
    <message>
        <source>Began to read blind</source>
        <translation>Empezó a leer a ciegas</translation>
    </message>
    <message>
        <source>Left blind mode</source>
        <translation>Dejó de leer a ciegas</translation>
    </message>
</context>
<context>
    <name>EditSummary</name>
    <message>
        <source>Added: %1</source>
        <translation>Se añadió: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Se eliminó: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Se modificó: %1</translation>
    </message>
    <message>
        <source>the map in the report</source>
        <translation>el mapa del informe</translation>
    </message>
    <message>
        <source>findings</source>
        <translation>hallazgos</translation>
    </message>
    <message>
        <source>verdicts</source>
        <translation>decisiones</translation>
    </message>
    <message>
        <source>verdict on %1</source>
        <translation>decisión sobre %1</translation>
    </message>
    <message>
        <source>landmarks</source>
        <translation>referencias anatómicas</translation>
    </message>
    <message>
        <source>polyps</source>
        <translation>pólipos</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>respuestas</translation>
    </message>
    <message>
        <source>Polyp images</source>
        <translation>Imágenes de pólipos</translation>
    </message>
    <message>
        <source>Settlement between readers</source>
        <translation>Resolución entre lectores</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>Cluster name or skipping</source>
        <translation>Nombre u omisión de un grupo</translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation>Paciente: %1</translation>
    </message>
    <message>
        <source>Examination date</source>
        <translation>Fecha de exploración</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Capsule time</source>
        <translation>Tiempo de la cápsula</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>Indicación</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>IBD, polyposis or hereditary syndrome</source>
        <translation>EII, poliposis o síndrome hereditario</translation>
    </message>
</context>
<context>
    <name>Evaluate</name>
    <message>
        <source>%1 has no frames in the split &quot;%2&quot;. Use --split all for every frame.</source>
        <translation>%1 no tiene fotogramas en la partición &quot;%2&quot;. Use --split all para incluirlos todos.</translation>
    </message>
    <message>
        <source>Scored %1 frames</source>
        <translation>%1 fotogramas puntuados</translation>
    </message>
</context>
<context>
    <name>Evaluation</name>
    <message>
        <source>%1 is damaged or is not an image.</source>
        <translation>%1 está dañado o no es una imagen.</translation>
    </message>
    <message>
        <source>Frame %1 is labelled, but the recording has only %2 frames.</source>
        <translation>El fotograma %1 está etiquetado, pero la grabación solo tiene %2 fotogramas.</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>%1 epochs</source>
        <translation>%1 épocas</translation>
    </message>
    <message>
        <source>%1: accuracy</source>
        <translation>%1: exactitud</translation>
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
        <translation>%1 es una grabación o la propia biblioteca, y se dejó como estaba.</translation>
    </message>
</context>
<context>
    <name>Fhir</name>
    <message>
        <source>Capsule endoscopy finding</source>
        <translation>Hallazgo de cápsula endoscópica</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Último fotograma</translation>
    </message>
    <message>
        <source>Capsule time</source>
        <translation>Tiempo de la cápsula</translation>
    </message>
    <message>
        <source>Bleeding potential (Saurin)</source>
        <translation>Potencial de sangrado (Saurin)</translation>
    </message>
    <message>
        <source>Gastric transit time</source>
        <translation>Tiempo de tránsito gástrico</translation>
    </message>
    <message>
        <source>Small-bowel transit time</source>
        <translation>Tiempo de tránsito del intestino delgado</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created: %2.</source>
        <translation>No se puede crear la carpeta %1: %2.</translation>
    </message>
</context>
<context>
    <name>FindingsList</name>
    <message>
        <source>%1 is %2, and the recording&apos;s frames run from 0 to %3</source>
        <translation>%1 es %2, y los fotogramas de la grabación van de 0 a %3</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 figura dos veces</translation>
    </message>
    <message>
        <source>marks is not a list of marks within the finding&apos;s frames and the picture</source>
        <translation>marks no es una lista de marcas situadas dentro de los fotogramas del hallazgo y de la imagen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no landmark and none of the terms %2</source>
        <translation>&quot;%1&quot; no es una referencia anatómica ni ninguno de los términos %2</translation>
    </message>
    <message>
        <source>last_frame comes before first_frame</source>
        <translation>last_frame es anterior a first_frame</translation>
    </message>
    <message>
        <source>key_frame is not one of the finding&apos;s frames</source>
        <translation>key_frame no es uno de los fotogramas del hallazgo</translation>
    </message>
    <message>
        <source>saurin must be P0, P1, P2 or empty</source>
        <translation>saurin debe ser P0, P1, P2 o estar vacío</translation>
    </message>
</context>
<context>
    <name>Fingerprint</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
</context>
<context>
    <name>Forms</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Short, up to 10%</source>
        <translation>Corta, hasta el 10%</translation>
    </message>
    <message>
        <source>Long, 11–50%</source>
        <translation>Larga, 11–50%</translation>
    </message>
    <message>
        <source>Whole, over 50%</source>
        <translation>Total, más del 50%</translation>
    </message>
    <message>
        <source>Tertile %1</source>
        <translation>Tercil %1</translation>
    </message>
    <message>
        <source>Villi</source>
        <translation>Vellosidades</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Oedematous</source>
        <translation>Edematosas</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Extensión</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Única</translation>
    </message>
    <message>
        <source>Patchy</source>
        <translation>Parcheada</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>Difusa</translation>
    </message>
    <message>
        <source>Ulcers</source>
        <translation>Úlceras</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Two to seven</source>
        <translation>De dos a siete</translation>
    </message>
    <message>
        <source>Eight or more</source>
        <translation>Ocho o más</translation>
    </message>
    <message>
        <source>Circumference</source>
        <translation>Circunferencia</translation>
    </message>
    <message>
        <source>Under ¼</source>
        <translation>Menos de ¼</translation>
    </message>
    <message>
        <source>¼ to ½</source>
        <translation>De ¼ a ½</translation>
    </message>
    <message>
        <source>Over ½</source>
        <translation>Más de ½</translation>
    </message>
    <message>
        <source>A, inflammation</source>
        <translation>A, inflamación</translation>
    </message>
    <message>
        <source>Mild to moderate oedema, hyperaemia or denudation</source>
        <translation>Edema, hiperemia o denudación leves a moderados</translation>
    </message>
    <message>
        <source>Severe oedema, hyperaemia or denudation</source>
        <translation>Edema, hiperemia o denudación graves</translation>
    </message>
    <message>
        <source>Ulcer under 5 mm</source>
        <translation>Úlcera menor de 5 mm</translation>
    </message>
    <message>
        <source>Ulcer of 5–20 mm</source>
        <translation>Úlcera de 5–20 mm</translation>
    </message>
    <message>
        <source>Ulcer over 20 mm</source>
        <translation>Úlcera mayor de 20 mm</translation>
    </message>
    <message>
        <source>B, extent</source>
        <translation>B, extensión</translation>
    </message>
    <message>
        <source>Focal</source>
        <translation>Focal</translation>
    </message>
    <message>
        <source>C, stricture</source>
        <translation>C, estenosis</translation>
    </message>
    <message>
        <source>Single, passed</source>
        <translation>Única, franqueada</translation>
    </message>
    <message>
        <source>Multiple, passed</source>
        <translation>Múltiple, franqueada</translation>
    </message>
    <message>
        <source>Obstructing</source>
        <translation>Obstructiva</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Overt bleeding</source>
        <translation>Sangrado manifiesto</translation>
    </message>
    <message>
        <source>Occult bleeding</source>
        <translation>Sangrado oculto</translation>
    </message>
    <message>
        <source>Crohn&apos;s disease</source>
        <translation>Enfermedad de Crohn</translation>
    </message>
    <message>
        <source>Tumour or polyposis</source>
        <translation>Tumor o poliposis</translation>
    </message>
    <message>
        <source>Coeliac disease</source>
        <translation>Enfermedad celíaca</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Haemoglobin</source>
        <translation>Hemoglobina</translation>
    </message>
    <message>
        <source>Antithrombotics</source>
        <translation>Antitrombóticos</translation>
    </message>
    <message>
        <source>NSAIDs</source>
        <translation>AINE</translation>
    </message>
    <message>
        <source>Mucosa seen</source>
        <translation>Mucosa visualizada</translation>
    </message>
    <message>
        <source>Under 50%</source>
        <translation>Menos del 50%</translation>
    </message>
    <message>
        <source>50–75%</source>
        <translation>50–75%</translation>
    </message>
    <message>
        <source>Over 75%</source>
        <translation>Más del 75%</translation>
    </message>
    <message>
        <source>Over 90%</source>
        <translation>Más del 90%</translation>
    </message>
    <message>
        <source>Stenosis</source>
        <translation>Estenosis</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>Múltiple</translation>
    </message>
    <message>
        <source>Ulcerated</source>
        <translation>Ulcerada</translation>
    </message>
    <message>
        <source>Traversed</source>
        <translation>Franqueada</translation>
    </message>
    <message>
        <source>Whole study</source>
        <translation>Todo el estudio</translation>
    </message>
    <message>
        <source>Proximal half</source>
        <translation>Mitad proximal</translation>
    </message>
    <message>
        <source>Distal half</source>
        <translation>Mitad distal</translation>
    </message>
</context>
<context>
    <name>Frames</name>
    <message>
        <source>The frames would be written among the recording&apos;s own images. Name another folder.</source>
        <translation>Los fotogramas se escribirían entre las imágenes de la propia grabación. Indique otra carpeta.</translation>
    </message>
    <message>
        <source>There is no frame %1: the frames of %2 run from 0 to %3.</source>
        <translation>No existe el fotograma %1: los fotogramas de %2 van de 0 a %3.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>About Enteron</source>
        <translation>Acerca de Enteron</translation>
    </message>
    <message>
        <source>Enteron %1</source>
        <translation>Enteron %1</translation>
    </message>
    <message>
        <source>Its capsule model was trained on Kvasir-Capsule (Smedsrud et al.), SEE-AI (Yokote et al.) and Capsule Vision 2024 (Handa et al.), and its polyp model on data of Mesejo et al. and BKAI-IGH (Ngoc Lan et al.). What they say is a suggestion; only the reader makes a finding.</source>
        <translation>Su modelo de cápsula se entrenó con Kvasir-Capsule (Smedsrud et al.), SEE-AI (Yokote et al.) y Capsule Vision 2024 (Handa et al.), y su modelo de pólipos, con datos de Mesejo et al. y BKAI-IGH (Ngoc Lan et al.). Lo que dicen es una sugerencia; solo el lector establece un hallazgo.</translation>
    </message>
    <message>
        <source>Enteron&apos;s code is under the Apache License 2.0. It uses Qt, FFmpeg and other libraries under their own licences, which are in share/doc/enteron.</source>
        <translation>El código de Enteron está bajo la Apache License 2.0. Usa Qt, FFmpeg y otras bibliotecas bajo sus propias licencias, que están en share/doc/enteron.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>it was made from another recording than this study</source>
        <translation>procede de una grabación distinta de la de este estudio</translation>
    </message>
    <message>
        <source>it is neither COCO nor a capsule study&apos;s JSON</source>
        <translation>no es COCO ni el JSON de un estudio de cápsula</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2</source>
        <translation>No se puede importar %1: %2</translation>
    </message>
</context>
<context>
    <name>InstalledModels</name>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>No se puede eliminar %1: %2.</translation>
    </message>
</context>
<context>
    <name>LabelList</name>
    <message>
        <source>a label is empty</source>
        <translation>hay una etiqueta vacía</translation>
    </message>
    <message>
        <source>there is no file %1 in or below %2</source>
        <translation>no existe el archivo %1 en %2 ni en sus subcarpetas</translation>
    </message>
    <message>
        <source>there is no file %1</source>
        <translation>no existe el archivo %1</translation>
    </message>
    <message>
        <source>the split is &quot;%1&quot; and not train, val or test</source>
        <translation>la partición es &quot;%1&quot;, y no train, val o test</translation>
    </message>
    <message>
        <source>the group %1 is in two splits</source>
        <translation>el grupo %1 está en dos particiones</translation>
    </message>
    <message>
        <source>a box is given in pixels, and must be more than one pixel wide and high</source>
        <translation>un recuadro se indica en píxeles y debe medir más de un píxel de ancho y de alto</translation>
    </message>
    <message>
        <source>%1 holds no labelled images.</source>
        <translation>%1 no contiene imágenes etiquetadas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a frame number</source>
        <translation>&quot;%1&quot; no es un número de fotograma</translation>
    </message>
</context>
<context>
    <name>Landmarks</name>
    <message>
        <source>First gastric image</source>
        <translation>Primera imagen gástrica</translation>
    </message>
    <message>
        <source>First duodenal image</source>
        <translation>Primera imagen duodenal</translation>
    </message>
    <message>
        <source>First caecal image</source>
        <translation>Primera imagen cecal</translation>
    </message>
    <message>
        <source>Stomach</source>
        <translation>Estómago</translation>
    </message>
    <message>
        <source>Duodenum</source>
        <translation>Duodeno</translation>
    </message>
    <message>
        <source>Caecum</source>
        <translation>Ciego</translation>
    </message>
    <message>
        <source>“%1” cannot be frame %2: it must come before “%3”, which is frame %4.</source>
        <translation>«%1» no puede ser el fotograma %2: debe ir antes de «%3», que es el fotograma %4.</translation>
    </message>
    <message>
        <source>“%1” cannot be frame %2: it must come after “%3”, which is frame %4.</source>
        <translation>«%1» no puede ser el fotograma %2: debe ir después de «%3», que es el fotograma %4.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Model-translated from English, and not checked by a clinician.</source>
        <translation>Traducido del inglés por un modelo, sin revisión clínica.</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>A threshold cannot be set without normal frames.</source>
        <translation>No se puede fijar un umbral sin fotogramas normales.</translation>
    </message>
    <message>
        <source>This model cannot show where it sees a lesion.</source>
        <translation>Este modelo no puede mostrar dónde ve una lesión.</translation>
    </message>
    <message>
        <source>The {} split needs both normal and abnormal frames.</source>
        <translation>La partición {} necesita fotogramas normales y anormales.</translation>
    </message>
    <message>
        <source>it holds weights but no model card</source>
        <translation>contiene pesos, pero no una ficha de modelo</translation>
    </message>
    <message>
        <source>it is a {} model</source>
        <translation>es un modelo de tipo {}</translation>
    </message>
    <message>
        <source>it was made by a newer version of Enteron</source>
        <translation>lo creó una versión más reciente de Enteron</translation>
    </message>
    <message>
        <source>{} cannot be used as a {} model: {}.</source>
        <translation>{} no se puede usar como modelo de tipo {}: {}.</translation>
    </message>
    <message>
        <source>The GPU failed, and the work goes on on the CPU: {}</source>
        <translation>La GPU falló y el trabajo continúa en la CPU: {}</translation>
    </message>
    <message>
        <source>CUDA is not available: there is no NVIDIA GPU, or this build is for the CPU only.</source>
        <translation>CUDA no está disponible: no hay una GPU NVIDIA, o esta compilación es solo para CPU.</translation>
    </message>
    <message>
        <source>{} has no matrix named &quot;features&quot; with a row for each frame.</source>
        <translation>{} no tiene una matriz llamada &quot;features&quot; con una fila por fotograma.</translation>
    </message>
    <message>
        <source>{} folds need as many groups, and the data has {}.</source>
        <translation>{} pliegues necesitan otros tantos grupos, y los datos tienen {}.</translation>
    </message>
    <message>
        <source>its classes or calibration are not valid</source>
        <translation>sus clases o su calibración no son válidas</translation>
    </message>
    <message>
        <source>The paper&apos;s network has no stem to take pretrained weights.</source>
        <translation>La red del artículo no tiene un bloque inicial que admita pesos preentrenados.</translation>
    </message>
    <message>
        <source>{} cannot be read: {}.</source>
        <translation>No se puede leer {}: {}.</translation>
    </message>
    <message>
        <source>{} is damaged or is not a safetensors file.</source>
        <translation>{} está dañado o no es un archivo safetensors.</translation>
    </message>
    <message>
        <source>There is no encoder named &quot;{}&quot;.</source>
        <translation>No existe ningún codificador llamado &quot;{}&quot;.</translation>
    </message>
    <message>
        <source>The input side must be {} to {} pixels.</source>
        <translation>El lado de la entrada debe medir de {} a {} píxeles.</translation>
    </message>
    <message>
        <source>{} is from a run with other settings or data. Delete it, or name another checkpoint.</source>
        <translation>{} procede de una ejecución con otra configuración u otros datos. Elimínelo o indique otro punto de control.</translation>
    </message>
    <message>
        <source>There is no polyp network named &quot;{}&quot;.</source>
        <translation>No existe ninguna red de pólipos llamada &quot;{}&quot;.</translation>
    </message>
    <message>
        <source>The input&apos;s sides must be multiples of {}, from 64 to 1024.</source>
        <translation>Los lados de la entrada deben ser múltiplos de {}, de 64 a 1024.</translation>
    </message>
    <message>
        <source>Routing takes at least one iteration.</source>
        <translation>El enrutamiento requiere al menos una iteración.</translation>
    </message>
    <message>
        <source>There is no task named &quot;{}&quot;.</source>
        <translation>No existe ninguna tarea llamada &quot;{}&quot;.</translation>
    </message>
    <message>
        <source>Training diverged. Lower the learning rate.</source>
        <translation>El entrenamiento divergió. Reduzca la tasa de aprendizaje.</translation>
    </message>
    <message>
        <source>it holds the unsupported type {}</source>
        <translation>contiene el tipo no admitido {}</translation>
    </message>
    <message>
        <source>it is cut short or damaged</source>
        <translation>está truncado o dañado</translation>
    </message>
    <message>
        <source>{} cannot be written: {}.</source>
        <translation>No se puede escribir {}: {}.</translation>
    </message>
    <message>
        <source>The weights do not fit the network: {} is missing or has another shape.</source>
        <translation>Los pesos no corresponden a la red: {} falta o tiene otra forma.</translation>
    </message>
    <message>
        <source>The model&apos;s scores are not numbers: its weights are damaged.</source>
        <translation>Las puntuaciones del modelo no son números: sus pesos están dañados.</translation>
    </message>
    <message>
        <source>A teacher needs the same classes as the data, and neither network can be AlexNet.</source>
        <translation>Un modelo maestro necesita las mismas clases que los datos, y ninguna de las dos redes puede ser AlexNet.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>The library %1 is missing or empty. File → Backups restores an earlier state.</source>
        <translation>La biblioteca %1 no existe o está vacía. Archivo → Copias de seguridad restaura un estado anterior.</translation>
    </message>
    <message>
        <source>There is no library in %1.</source>
        <translation>No hay ninguna biblioteca en %1.</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>%1 is %2 × %3 pixels, and the limit is %4 a side.</source>
        <translation>%1 mide %2 × %3 píxeles, y el límite es de %4 por lado.</translation>
    </message>
    <message>
        <source>%1 has more frames than the limit of %2.</source>
        <translation>%1 supera el límite de %2 fotogramas.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>There is no display for the window. See enteron --help for what works without one.</source>
        <translation>No hay pantalla para la ventana. Consulte en enteron --help qué funciona sin ella.</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>Mapping %1%</source>
        <translation>Creando mapa %1%</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Pictures: %1. Clusters: %2.</source>
        <translation>Imágenes: %1. Grupos: %2.</translation>
    </message>
</context>
<context>
    <name>MapJob</name>
    <message>
        <source>Study %1 is a colonoscopy. Polyp images are mapped in the window.</source>
        <translation>El estudio %1 es una colonoscopia. El mapa de las imágenes de pólipos se crea en la ventana.</translation>
    </message>
    <message>
        <source>Study %1 has no map until its analysis is finished.</source>
        <translation>El estudio %1 no tiene mapa hasta que termine su análisis.</translation>
    </message>
</context>
<context>
    <name>Merging</name>
    <message>
        <source>Findings added: %1. Already there: %2. Landmarks set: %3.</source>
        <translation>Hallazgos añadidos: %1. Ya existentes: %2. Referencias anatómicas marcadas: %3.</translation>
    </message>
    <message>
        <source>Entries that differ, and stay as they were here: %1.</source>
        <translation>Entradas que difieren y quedan como estaban aquí: %1.</translation>
    </message>
    <message>
        <source>The file is about %1, and this study about %2. Nothing was imported.</source>
        <translation>El archivo corresponde a %1, y este estudio, a %2. No se importó nada.</translation>
    </message>
    <message>
        <source>frames %1 to %2 are not within the recording&apos;s 0 to %3</source>
        <translation>los fotogramas %1 a %2 no están dentro de los de la grabación, de 0 a %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no term</source>
        <translation>&quot;%1&quot; no es un término</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no grade</source>
        <translation>&quot;%1&quot; no es un grado</translation>
    </message>
    <message>
        <source>the finding at frame %1 has a key frame or a mark outside its frames or the picture</source>
        <translation>el hallazgo del fotograma %1 tiene un fotograma clave o una marca fuera de sus fotogramas o de la imagen</translation>
    </message>
    <message>
        <source>its capture rate or clock is impossible</source>
        <translation>su frecuencia de captura o su reloj son imposibles</translation>
    </message>
</context>
<context>
    <name>Migrations</name>
    <message>
        <source>%1 is not an Enteron library.</source>
        <translation>%1 no es una biblioteca de Enteron.</translation>
    </message>
    <message>
        <source>The library %1 was written by a newer version of Enteron.</source>
        <translation>La biblioteca %1 la escribió una versión más reciente de Enteron.</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>The folder %1 holds no JPEG, PNG, BMP, TIFF, WebP or DICOM images.</source>
        <translation>La carpeta %1 no contiene imágenes JPEG, PNG, BMP, TIFF, WebP ni DICOM.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>You have no permission to read %1.</source>
        <translation>No tiene permiso para leer %1.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>%1 is in the vendor&apos;s own, closed format. Export the study as a video from the vendor&apos;s software, and open that.</source>
        <translation>%1 está en el formato propio y cerrado del fabricante. Exporte el estudio como vídeo desde el programa del fabricante y abra ese vídeo.</translation>
    </message>
</context>
<context>
    <name>Pacs</name>
    <message>
        <source>No PACS has been set up: give its host and AE title first.</source>
        <translation>No se ha configurado ningún PACS: indique primero su servidor y su título AE.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no study&apos;s UID.</source>
        <translation>&quot;%1&quot; no es el UID de un estudio.</translation>
    </message>
    <message>
        <source>The PACS has no endoscopic pictures in that study.</source>
        <translation>El PACS no tiene imágenes endoscópicas en ese estudio.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir %1.</translation>
    </message>
    <message>
        <source>Only an identified patient&apos;s study is sent. Enter name, patient ID and date of birth.</source>
        <translation>Solo se envía el estudio de un paciente identificado. Introduzca el nombre, el ID del paciente y la fecha de nacimiento.</translation>
    </message>
</context>
<context>
    <name>PacsCommand</name>
    <message>
        <source>Only the first %1 studies are listed.</source>
        <translation>Solo se muestran los primeros %1 estudios.</translation>
    </message>
    <message>
        <source>The PACS answers.</source>
        <translation>El PACS responde.</translation>
    </message>
    <message>
        <source>Received: %1</source>
        <translation>Recibido: %1</translation>
    </message>
    <message>
        <source>Objects sent for study %1: %2.</source>
        <translation>Objetos enviados del estudio %1: %2.</translation>
    </message>
</context>
<context>
    <name>Pane</name>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Go to a finding</source>
        <translation>Ir a un hallazgo</translation>
    </message>
</context>
<context>
    <name>PaperExperiments</name>
    <message>
        <source>The %1 split has %2 %3 frames, and %4 are needed.</source>
        <translation>La partición %1 tiene %2 fotogramas de la clase %3, y se necesitan %4.</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>Unidentified</source>
        <translation>Sin identificar</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in QLocale&apos;s letters</comment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>PixelModule</name>
    <message>
        <source>%1 uses a compression that Enteron cannot decode (%2).</source>
        <translation>%1 usa una compresión que Enteron no puede decodificar (%2).</translation>
    </message>
    <message>
        <source>%1 has pictures of a kind that Enteron cannot show: %2 samples of %3 bits.</source>
        <translation>%1 tiene imágenes de un tipo que Enteron no puede mostrar: %2 muestras de %3 bits.</translation>
    </message>
</context>
<context>
    <name>Polyp</name>
    <message>
        <source>The call on polyp %1 is frozen, as its histology has been entered.</source>
        <translation>El diagnóstico óptico del pólipo %1 está bloqueado porque ya se introdujo su histología.</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Paris %1</source>
        <translation>París %1</translation>
    </message>
    <message>
        <source>NICE %1</source>
        <translation>NICE %1</translation>
    </message>
    <message>
        <source>high confidence</source>
        <translation>confianza alta</translation>
    </message>
    <message>
        <source>low confidence</source>
        <translation>confianza baja</translation>
    </message>
    <message>
        <source>high-grade dysplasia</source>
        <translation>displasia de alto grado</translation>
    </message>
    <message>
        <source>low-grade dysplasia</source>
        <translation>displasia de bajo grado</translation>
    </message>
    <message>
        <source>Polyp %1</source>
        <translation>Pólipo %1</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segmento</translation>
    </message>
    <message>
        <source>Caecum</source>
        <translation>Ciego</translation>
    </message>
    <message>
        <source>Ascending colon</source>
        <translation>Colon ascendente</translation>
    </message>
    <message>
        <source>Hepatic flexure</source>
        <translation>Ángulo hepático</translation>
    </message>
    <message>
        <source>Transverse colon</source>
        <translation>Colon transverso</translation>
    </message>
    <message>
        <source>Splenic flexure</source>
        <translation>Ángulo esplénico</translation>
    </message>
    <message>
        <source>Descending colon</source>
        <translation>Colon descendente</translation>
    </message>
    <message>
        <source>Sigmoid colon</source>
        <translation>Colon sigmoide</translation>
    </message>
    <message>
        <source>Rectum</source>
        <translation>Recto</translation>
    </message>
    <message>
        <source>Size in mm</source>
        <translation>Tamaño en mm</translation>
    </message>
    <message>
        <source>Paris type</source>
        <translation>Tipo de París</translation>
    </message>
    <message>
        <source>NICE type</source>
        <translation>Tipo NICE</translation>
    </message>
    <message>
        <source>Your call</source>
        <translation>Su diagnóstico</translation>
    </message>
    <message>
        <source>Hyperplastic</source>
        <translation>Hiperplásico</translation>
    </message>
    <message>
        <source>Adenoma</source>
        <translation>Adenoma</translation>
    </message>
    <message>
        <source>Sessile serrated</source>
        <translation>Serrado sésil</translation>
    </message>
    <message>
        <source>Cancer</source>
        <translation>Cáncer</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Conducta</translation>
    </message>
    <message>
        <source>Resect and send to histology</source>
        <translation>Resecar y enviar a histología</translation>
    </message>
    <message>
        <source>Resect and discard</source>
        <translation>Resecar y descartar</translation>
    </message>
    <message>
        <source>Leave in place</source>
        <translation>Dejar in situ</translation>
    </message>
    <message>
        <source>Biopsy, tattoo and refer</source>
        <translation>Biopsiar, tatuar y derivar</translation>
    </message>
    <message>
        <source>Jar</source>
        <translation>Frasco</translation>
    </message>
    <message>
        <source>Histology</source>
        <translation>Histología</translation>
    </message>
    <message>
        <source>Serrated</source>
        <translation>Serrado</translation>
    </message>
    <message>
        <source>Carcinoma</source>
        <translation>Carcinoma</translation>
    </message>
    <message>
        <source>Normal mucosa</source>
        <translation>Mucosa normal</translation>
    </message>
    <message>
        <source>Not retrieved</source>
        <translation>No recuperado</translation>
    </message>
    <message>
        <source>Shared jar</source>
        <translation>Frasco compartido</translation>
    </message>
    <message>
        <source>Dysplasia</source>
        <translation>Displasia</translation>
    </message>
    <message>
        <source>Low grade</source>
        <translation>Bajo grado</translation>
    </message>
    <message>
        <source>High grade</source>
        <translation>Alto grado</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>White light</source>
        <translation>Luz blanca</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Enfoque</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Cercano</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Lejano</translation>
    </message>
</context>
<context>
    <name>PolypExperiment</name>
    <message>
        <source>%1, step %2: cross-entropy %3, reconstruction %4</source>
        <translation>%1, paso %2: entropía cruzada %3, reconstrucción %4</translation>
    </message>
    <message>
        <source>, held-out AUC %1</source>
        <translation>, AUC en datos reservados %1</translation>
    </message>
    <message>
        <source>the rows are not those of this data and these options</source>
        <translation>las filas no corresponden a estos datos y estas opciones</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>%1 no tiene filas.</translation>
    </message>
    <message>
        <source>The model was trained on %1 of these images, so its figures on them would mean nothing. Cross-validate with --folds, or evaluate on other images.</source>
        <translation>El modelo se entrenó con %1 de estas imágenes, por lo que sus cifras en ellas no significarían nada. Haga una validación cruzada con --folds o evalúe con otras imágenes.</translation>
    </message>
</context>
<context>
    <name>PolypList</name>
    <message>
        <source>the column %1 is empty</source>
        <translation>la columna %1 está vacía</translation>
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
        <translation>no consta</translation>
    </message>
    <message>
        <source>Histology</source>
        <translation>Histología</translation>
    </message>
    <message>
        <source>awaited</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>%1 (differs from the optical diagnosis)</source>
        <translation>%1 (difiere del diagnóstico óptico)</translation>
    </message>
    <message>
        <source>The model&apos;s vote</source>
        <translation>Voto del modelo</translation>
    </message>
    <message>
        <source>images voting: %1</source>
        <translation>imágenes que votan: %1</translation>
    </message>
    <message>
        <source>visible when the call was made</source>
        <translation>visible al emitir el diagnóstico</translation>
    </message>
    <message>
        <source>hidden until the call was made</source>
        <translation>oculto hasta emitir el diagnóstico</translation>
    </message>
    <message>
        <source>%1, jar %2</source>
        <translation>%1, frasco %2</translation>
    </message>
    <message>
        <source>Optical diagnosis</source>
        <translation>Diagnóstico óptico</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Conducta</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>IBD, polyposis or hereditary syndrome</source>
        <translation>EII, poliposis o síndrome hereditario</translation>
    </message>
    <message>
        <source>Polyps recorded</source>
        <translation>Pólipos registrados</translation>
    </message>
    <message>
        <source>Polyps</source>
        <translation>Pólipos</translation>
    </message>
    <message>
        <source>No polyps have been recorded.</source>
        <translation>No se han registrado pólipos.</translation>
    </message>
    <message>
        <source>Votes are by %1, and give its probability that the polyp is premalignant. They are suggestions: the optical diagnosis is the clinician&apos;s.</source>
        <translation>Los votos son de %1 e indican la probabilidad que este asigna a que el pólipo sea premaligno. Son sugerencias: el diagnóstico óptico es del médico.</translation>
    </message>
</context>
<context>
    <name>PolypSet</name>
    <message>
        <source>%1 has the label &quot;%2&quot;, which is none of %3.</source>
        <translation>%1 tiene la etiqueta &quot;%2&quot;, que no es ninguna de estas: %3.</translation>
    </message>
    <message>
        <source>The polyp %1 is listed with two diagnoses or in two groups.</source>
        <translation>El pólipo %1 figura con dos diagnósticos o en dos grupos.</translation>
    </message>
    <message>
        <source>%1 and %2 are one picture, but in two groups. Give them the same group or patient.</source>
        <translation>%1 y %2 son la misma imagen, pero están en dos grupos. Asígneles el mismo grupo o paciente.</translation>
    </message>
    <message>
        <source>The box for %1 lies outside its %2 × %3 pixels.</source>
        <translation>El recuadro de %1 queda fuera de sus %2 × %3 píxeles.</translation>
    </message>
    <message>
        <source>The list has no images of those sources and labels.</source>
        <translation>La lista no tiene imágenes de esas fuentes y etiquetas.</translation>
    </message>
</context>
<context>
    <name>Polyps</name>
    <message>
        <source>%1 does not vote: it is %2.</source>
        <translation>%1 no vota: la imagen es %2.</translation>
    </message>
    <message>
        <source>The votes would replace the list %1. Name another file.</source>
        <translation>Los votos reemplazarían la lista %1. Indique otro archivo.</translation>
    </message>
    <message>
        <source>%1 names no image that could be read.</source>
        <translation>%1 no indica ninguna imagen que se haya podido leer.</translation>
    </message>
    <message>
        <source>Votes by %1.</source>
        <translation>Votos de %1.</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>The caecum was reached: its first image is marked.</source>
        <translation>Se alcanzó el ciego: su primera imagen está marcada.</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>The picture cannot be stored.</source>
        <translation>No se puede guardar la imagen.</translation>
    </message>
    <message>
        <source>The stored picture of frame %1 is damaged.</source>
        <translation>La imagen guardada del fotograma %1 está dañada.</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>%1 is not the recording that this study was made from.</source>
        <translation>%1 no es la grabación con la que se creó este estudio.</translation>
    </message>
    <message>
        <source>%1 holds %2 recordings. Name one of them.</source>
        <translation>%1 contiene %2 grabaciones. Indique una de ellas.</translation>
    </message>
    <message>
        <source>This study is a colonoscopy, and has no recording.</source>
        <translation>Este estudio es una colonoscopia y no tiene grabación.</translation>
    </message>
    <message>
        <source>The recording %1 is no longer there. Open it from its new place, and this study will find it again.</source>
        <translation>La grabación %1 ya no está ahí. Ábrala desde su nueva ubicación y este estudio volverá a encontrarla.</translation>
    </message>
    <message>
        <source>%1 is not the recording that this study was made from: it has been changed or replaced.</source>
        <translation>%1 no es la grabación con la que se creó este estudio: se ha modificado o reemplazado.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Not yet known</source>
        <translation>Aún no se conoce</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 fotogramas</translation>
    </message>
    <message>
        <source>picture: frame %1</source>
        <translation>imagen: fotograma %1</translation>
    </message>
    <message>
        <source>Marked by %1</source>
        <translation>Marcado por %1</translation>
    </message>
    <message>
        <source>Suggested by %1, accepted by %2</source>
        <translation>Sugerido por %1, aceptado por %2</translation>
    </message>
    <message>
        <source>Imported, by %1</source>
        <translation>Importado, de %1</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Tránsito</translation>
    </message>
    <message>
        <source>Gastric transit</source>
        <translation>Tránsito gástrico</translation>
    </message>
    <message>
        <source>Small-bowel transit</source>
        <translation>Tránsito del intestino delgado</translation>
    </message>
    <message>
        <source>Completeness</source>
        <translation>Alcance del estudio</translation>
    </message>
    <message>
        <source>Cleanliness (SB-CLEAR)</source>
        <translation>Limpieza (SB-CLEAR)</translation>
    </message>
    <message>
        <source>Lewis score</source>
        <translation>Índice de Lewis</translation>
    </message>
    <message>
        <source>CECDAI</source>
        <translation>CECDAI</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>%1 had %2 of the recording on screen within the advised speed.</source>
        <translation>%1 tuvo en pantalla %2 de la grabación sin superar la velocidad recomendada.</translation>
    </message>
    <message>
        <source>None of the recording has been on screen within the advised speed.</source>
        <translation>Ninguna parte de la grabación ha estado en pantalla dentro de la velocidad recomendada.</translation>
    </message>
    <message>
        <source>This study has not been analysed by a model.</source>
        <translation>Este estudio no ha sido analizado por un modelo.</translation>
    </message>
    <message>
        <source>The model %1 scored %2 of %3 frames.</source>
        <translation>El modelo %1 puntuó %2 de %3 fotogramas.</translation>
    </message>
    <message>
        <source>The analysis is not finished: the model %1 has scored only the first %2 frames.</source>
        <translation>El análisis no ha terminado: el modelo %1 solo ha puntuado los primeros %2 fotogramas.</translation>
    </message>
    <message>
        <source>Frames that are too dark or show no endoscopic picture: %1.</source>
        <translation>Fotogramas demasiado oscuros o sin imagen endoscópica: %1.</translation>
    </message>
    <message>
        <source>Unreadable frames: %1.</source>
        <translation>Fotogramas ilegibles: %1.</translation>
    </message>
    <message>
        <source>Suggestions: %1 accepted, %2 rejected, %3 undecided.</source>
        <translation>Sugerencias aceptadas: %1; rechazadas: %2; sin decidir: %3.</translation>
    </message>
    <message>
        <source>Reading and computer analysis</source>
        <translation>Lectura y análisis informático</translation>
    </message>
    <message>
        <source>The recording from left to right: findings (triangles), the model&apos;s suspicion (bars), the mean colour, and what was read (grey line). The model&apos;s suggestions are not findings, and it misses lesions: a lack of suggestions is not a negative study.</source>
        <translation>La grabación de izquierda a derecha: hallazgos (triángulos), sospecha del modelo (barras), color medio y parte leída (línea gris). Las sugerencias del modelo no son hallazgos, y el modelo pasa por alto lesiones: la ausencia de sugerencias no equivale a un estudio negativo.</translation>
    </message>
    <message>
        <source>Feature map</source>
        <translation>Mapa de características</translation>
    </message>
    <message>
        <source>Each dot is a picture. Those that the model finds alike lie together.</source>
        <translation>Cada punto es una imagen. Las que el modelo considera parecidas aparecen juntas.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Hallazgos (%1)</translation>
    </message>
    <message>
        <source>No findings have been recorded.</source>
        <translation>No se han registrado hallazgos.</translation>
    </message>
    <message>
        <source>Capsule endoscopy report</source>
        <translation>Informe de cápsula endoscópica</translation>
    </message>
    <message>
        <source>Colonoscopy polyp report</source>
        <translation>Informe de pólipos de colonoscopia</translation>
    </message>
</context>
<context>
    <name>ReportComposer</name>
    <message>
        <source>Not stated</source>
        <translation>No consta</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>Fecha de nacimiento</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>ID del paciente</translation>
    </message>
    <message>
        <source>Examination date</source>
        <translation>Fecha de exploración</translation>
    </message>
    <message>
        <source>Examination date and accession</source>
        <translation>Fecha de exploración y n.º de acceso</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Lector</translation>
    </message>
    <message>
        <source>Report date</source>
        <translation>Fecha del informe</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>Indicación</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Limits of this reading</source>
        <translation>Limitaciones de esta lectura</translation>
    </message>
    <message>
        <source>Version %1, signed by %2 on %3 at %4.</source>
        <translation>Versión %1, firmada por %2 el %3 a las %4.</translation>
    </message>
    <message>
        <source>DRAFT: this report has not been signed.</source>
        <translation>BORRADOR: este informe no se ha firmado.</translation>
    </message>
    <message>
        <source>It amends: %1</source>
        <translation>Enmienda a: %1</translation>
    </message>
</context>
<context>
    <name>ReportPages</name>
    <message>
        <source>Signed, version %1</source>
        <translation>Firmado, versión %1</translation>
    </message>
    <message>
        <source>DRAFT, not signed</source>
        <translation>BORRADOR, sin firmar</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>The PDF cannot be written: %1.</source>
        <translation>No se puede escribir el PDF: %1.</translation>
    </message>
</context>
<context>
    <name>Research</name>
    <message>
        <source>Pictures written: %1. Withheld, as no endoscopic field was found in them: %2.</source>
        <translation>Imágenes escritas: %1. Excluidas por no encontrarse en ellas un campo endoscópico: %2.</translation>
    </message>
    <message>
        <source>The research export was cancelled, and nothing was written.</source>
        <translation>Se canceló la exportación para investigación y no se escribió nada.</translation>
    </message>
    <message>
        <source>There is nothing to export: no frame has a labelled finding or a tag, and no polyp has its own histology.</source>
        <translation>No hay nada que exportar: ningún fotograma tiene un hallazgo etiquetado ni un rótulo, y ningún pólipo tiene histología propia.</translation>
    </message>
    <message>
        <source>%1 is not an empty folder. A research export needs one, so that nothing else is released with it.</source>
        <translation>%1 no es una carpeta vacía. La exportación para investigación necesita una, para que no se divulgue nada más con ella.</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>Another program is analysing the same recording.</source>
        <translation>Otro programa está analizando la misma grabación.</translation>
    </message>
    <message>
        <source>The stored analysis is damaged at frame %1.</source>
        <translation>El análisis guardado está dañado en el fotograma %1.</translation>
    </message>
    <message>
        <source>The stored features are damaged.</source>
        <translation>Las características guardadas están dañadas.</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Not scored</source>
        <translation>Sin puntuar</translation>
    </message>
    <message>
        <source>adequate</source>
        <translation>adecuada</translation>
    </message>
    <message>
        <source>inadequate</source>
        <translation>inadecuada</translation>
    </message>
    <message>
        <source>below 135</source>
        <translation>inferior a 135</translation>
    </message>
    <message>
        <source>mild</source>
        <translation>leve</translation>
    </message>
    <message>
        <source>moderate to severe</source>
        <translation>de moderado a grave</translation>
    </message>
    <message>
        <source>Worst tertile and stenosis: %1</source>
        <translation>Peor tercil y estenosis: %1</translation>
    </message>
    <message>
        <source>Both halves: %1</source>
        <translation>Ambas mitades: %1</translation>
    </message>
    <message>
        <source>too dark</source>
        <translation>demasiado oscura</translation>
    </message>
    <message>
        <source>blurred</source>
        <translation>borrosa</translation>
    </message>
    <message>
        <source>not endoscopic</source>
        <translation>no endoscópica</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>ilegible</translation>
    </message>
    <message>
        <source>Hidden until called</source>
        <translation>Oculto hasta el diagnóstico</translation>
    </message>
    <message>
        <source>Not scored yet</source>
        <translation>Aún sin puntuar</translation>
    </message>
    <message>
        <source>No vote</source>
        <translation>Sin voto</translation>
    </message>
    <message>
        <source>Histology differs from the call</source>
        <translation>La histología difiere del diagnóstico óptico</translation>
    </message>
    <message>
        <source>This action is not open to it</source>
        <translation>Esta conducta no le es aplicable</translation>
    </message>
    <message>
        <source>The model disagrees</source>
        <translation>El modelo discrepa</translation>
    </message>
    <message>
        <source>To call; the model is unsure</source>
        <translation>Por diagnosticar; el modelo duda</translation>
    </message>
    <message>
        <source>To call</source>
        <translation>Por diagnosticar</translation>
    </message>
    <message>
        <source>Details are missing</source>
        <translation>Faltan datos</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>This recording is unlike those that the model was trained on (%1% of its pictures), so its suggestions may be poor.</source>
        <translation>Esta grabación no se parece a las usadas para entrenar el modelo (%1% de sus imágenes), por lo que sus sugerencias pueden ser deficientes.</translation>
    </message>
</context>
<context>
    <name>SignedReports</name>
    <message>
        <source>Study %1 has no signed version %2.</source>
        <translation>El estudio %1 no tiene una versión firmada %2.</translation>
    </message>
</context>
<context>
    <name>Signing</name>
    <message>
        <source>The recording has not been read to its end.</source>
        <translation>La grabación no se ha leído hasta el final.</translation>
    </message>
    <message>
        <source>Not read within the advised speed: %1.</source>
        <translation>No leído dentro de la velocidad recomendada: %1.</translation>
    </message>
    <message>
        <source>Not read within the advised speed: %1 of %2 frames in %3 stretches, the longest %4.</source>
        <translation>No leído dentro de la velocidad recomendada: %1 de %2 fotogramas en %3 tramos; el más largo, %4.</translation>
    </message>
    <message>
        <source>Landmarks not marked: %1.</source>
        <translation>Referencias anatómicas sin marcar: %1.</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 fotogramas</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>menos del 1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Polyps without an optical diagnosis: %1.</source>
        <translation>Pólipos sin diagnóstico óptico: %1.</translation>
    </message>
    <message>
        <source>Polyps awaiting histology: %1.</source>
        <translation>Pólipos pendientes de histología: %1.</translation>
    </message>
    <message>
        <source>Not analysed: from frame %1 on.</source>
        <translation>Sin analizar: a partir del fotograma %1.</translation>
    </message>
    <message>
        <source>Frames that the model could not assess: %1.</source>
        <translation>Fotogramas que el modelo no pudo evaluar: %1.</translation>
    </message>
    <message>
        <source>Undecided suggestions: %1.</source>
        <translation>Sugerencias sin decidir: %1.</translation>
    </message>
    <message>
        <source>Findings without a label: %1.</source>
        <translation>Hallazgos sin etiqueta: %1.</translation>
    </message>
    <message>
        <source>Lesions not settled between the readers: %1.</source>
        <translation>Lesiones sin resolver entre los lectores: %1.</translation>
    </message>
    <message>
        <source>The report is signed, and has not been changed since.</source>
        <translation>El informe está firmado y no se ha modificado desde entonces.</translation>
    </message>
    <message>
        <source>A report is signed only for an identified patient. Enter name, patient ID and date of birth.</source>
        <translation>Solo se firma el informe de un paciente identificado. Introduzca el nombre, el ID del paciente y la fecha de nacimiento.</translation>
    </message>
    <message>
        <source>A report is signed by a named reader. Give your name first.</source>
        <translation>El informe lo firma un lector con nombre. Indique primero su nombre.</translation>
    </message>
</context>
<context>
    <name>StillImage</name>
    <message>
        <source>%1 is a recording, and not a single picture.</source>
        <translation>%1 es una grabación, no una sola imagen.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not an image.</source>
        <translation>%1 está dañado o no es una imagen.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 GB, the limit for a picture, a list or a model.</source>
        <translation>%1 supera 1 GB, el límite para una imagen, una lista o un modelo.</translation>
    </message>
    <message>
        <source>Files in %1 that are not images were passed over: %2.</source>
        <translation>Se omitieron los archivos de %1 que no son imágenes: %2.</translation>
    </message>
</context>
<context>
    <name>StillImport</name>
    <message>
        <source>The folder %1 holds no images.</source>
        <translation>La carpeta %1 no contiene imágenes.</translation>
    </message>
    <message>
        <source>%1 is a picture of %2, and cannot be in one examination with those of %3.</source>
        <translation>%1 es una imagen de %2 y no puede estar en la misma exploración que las de %3.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>%1 is already in the library, and was not added again.</source>
        <translation>%1 ya está en la biblioteca y no se volvió a añadir.</translation>
    </message>
</context>
<context>
    <name>Studies</name>
    <message>
        <source>The library has no study %1.</source>
        <translation>La biblioteca no tiene el estudio %1.</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Incomplete recording: the file is cut short, and its end is missing.</source>
        <translation>Grabación incompleta: el archivo está truncado y falta el final.</translation>
    </message>
    <message>
        <source>Incomplete recording: some of its pictures are damaged or missing.</source>
        <translation>Grabación incompleta: algunas de sus imágenes están dañadas o faltan.</translation>
    </message>
    <message>
        <source>Synthetic practice study</source>
        <translation>Estudio sintético de práctica</translation>
    </message>
    <message>
        <source>For research and teaching only. Enteron is not a certified medical device.</source>
        <translation>Solo para investigación y docencia. Enteron no es un dispositivo médico certificado.</translation>
    </message>
    <message>
        <source>This export identifies the patient.</source>
        <translation>Esta exportación identifica al paciente.</translation>
    </message>
    <message>
        <source>Synthetic practice study: these pictures are generated and show no patient.</source>
        <translation>Estudio sintético de práctica: estas imágenes son generadas y no muestran a ningún paciente.</translation>
    </message>
</context>
<context>
    <name>StudyRecords</name>
    <message>
        <source>its analysis does not fit the recording</source>
        <translation>su análisis no corresponde a la grabación</translation>
    </message>
</context>
<context>
    <name>Term</name>
    <message>
        <source>Unlabelled</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>Angiectasia</source>
        <translation>Angiectasia</translation>
    </message>
    <message>
        <source>Erythematous patch</source>
        <translation>Placa eritematosa</translation>
    </message>
    <message>
        <source>Red spot</source>
        <translation>Punto rojo</translation>
    </message>
    <message>
        <source>Phlebectasia</source>
        <translation>Flebectasia</translation>
    </message>
    <message>
        <source>Erythema</source>
        <translation>Eritema</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>Erosión</translation>
    </message>
    <message>
        <source>Aphthoid erosion</source>
        <translation>Erosión aftoide</translation>
    </message>
    <message>
        <source>Ulcer</source>
        <translation>Úlcera</translation>
    </message>
    <message>
        <source>Superficial ulcer</source>
        <translation>Úlcera superficial</translation>
    </message>
    <message>
        <source>Deep ulcer</source>
        <translation>Úlcera profunda</translation>
    </message>
    <message>
        <source>Stenosis</source>
        <translation>Estenosis</translation>
    </message>
    <message>
        <source>Oedema</source>
        <translation>Edema</translation>
    </message>
    <message>
        <source>Hyperaemia</source>
        <translation>Hiperemia</translation>
    </message>
    <message>
        <source>Denudation</source>
        <translation>Denudación</translation>
    </message>
    <message>
        <source>Blood</source>
        <translation>Sangre</translation>
    </message>
    <message>
        <source>Fresh blood</source>
        <translation>Sangre fresca</translation>
    </message>
    <message>
        <source>Clot</source>
        <translation>Coágulo</translation>
    </message>
    <message>
        <source>Altered blood</source>
        <translation>Sangre digerida</translation>
    </message>
    <message>
        <source>Polyp</source>
        <translation>Pólipo</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>Tumor</translation>
    </message>
    <message>
        <source>Varices</source>
        <translation>Varices</translation>
    </message>
    <message>
        <source>Dieulafoy lesion</source>
        <translation>Lesión de Dieulafoy</translation>
    </message>
    <message>
        <source>Lymphangiectasia</source>
        <translation>Linfangiectasia</translation>
    </message>
    <message>
        <source>Villous atrophy</source>
        <translation>Atrofia vellositaria</translation>
    </message>
    <message>
        <source>Diverticulum</source>
        <translation>Divertículo</translation>
    </message>
    <message>
        <source>Foreign body</source>
        <translation>Cuerpo extraño</translation>
    </message>
    <message>
        <source>Parasite</source>
        <translation>Parásito</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>P0: no bleeding potential</source>
        <translation>P0: sin potencial de sangrado</translation>
    </message>
    <message>
        <source>P1: uncertain bleeding potential</source>
        <translation>P1: potencial de sangrado incierto</translation>
    </message>
    <message>
        <source>P2: high bleeding potential</source>
        <translation>P2: potencial de sangrado alto</translation>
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
        <translation>Entrenando con %1 fotogramas y validando con %2, en %3.</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>Epoch %1, step %2 of %3</source>
        <translation>Época %1, paso %2 de %3</translation>
    </message>
    <message>
        <source>%1: loss %2, accuracy %3, weight %4</source>
        <translation>%1: pérdida %2, exactitud %3, peso %4</translation>
    </message>
    <message>
        <source>validation AUC %1</source>
        <translation>AUC de validación %1</translation>
    </message>
</context>
<context>
    <name>TrainingSet</name>
    <message>
        <source>The model has no class &quot;%1&quot;.</source>
        <translation>El modelo no tiene la clase &quot;%1&quot;.</translation>
    </message>
</context>
<context>
    <name>TransitTimes</name>
    <message>
        <source>Caecum not reached</source>
        <translation>Ciego no alcanzado</translation>
    </message>
    <message>
        <source>Oesophagus</source>
        <translation>Esófago</translation>
    </message>
    <message>
        <source>Stomach</source>
        <translation>Estómago</translation>
    </message>
    <message>
        <source>Small bowel</source>
        <translation>Intestino delgado</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Colon</translation>
    </message>
    <message>
        <source>%1% of transit time</source>
        <translation>%1% del tiempo de tránsito</translation>
    </message>
    <message>
        <source>tertile %1</source>
        <translation>tercil %1</translation>
    </message>
    <message>
        <source>tertile %1 up to the last image</source>
        <translation>tercil %1 hasta la última imagen</translation>
    </message>
    <message>
        <source>Caecum reached</source>
        <translation>Ciego alcanzado</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>%1 cannot be used for TLS: %2.</source>
        <translation>%1 no se puede usar para TLS: %2.</translation>
    </message>
</context>
<context>
    <name>TrialView</name>
    <message>
        <source>%1% (%2 of %3)</source>
        <translation>%1% (%2 de %3)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actual</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>%1, suggested</source>
        <translation>%1, con sugerencia</translation>
    </message>
    <message>
        <source>%1, not called benign</source>
        <translation>%1, no clasificado como benigno</translation>
    </message>
    <message>
        <source>%1, not suggested</source>
        <translation>%1, sin sugerencia</translation>
    </message>
    <message>
        <source>%1, called benign</source>
        <translation>%1, clasificado como benigno</translation>
    </message>
    <message>
        <source>%1, worse</source>
        <translation>%1, peor</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>False-positive rate, 0 to 1</source>
        <translation>Tasa de falsos positivos, de 0 a 1</translation>
    </message>
    <message>
        <source>Current: AUC %1</source>
        <translation>Actual: AUC %1</translation>
    </message>
    <message>
        <source>New: AUC %1</source>
        <translation>Nuevo: AUC %1</translation>
    </message>
    <message>
        <source>%1 against %2. Held-out patients: %3. With few patients, small differences are chance, and nothing is known about a class that they do not have.</source>
        <translation>%1 frente a %2. Pacientes reservados: %3. Con pocos pacientes, las diferencias pequeñas se deben al azar, y no se sabe nada de una clase que no presenten.</translation>
    </message>
    <message>
        <source>What each class was called: current → new</source>
        <translation>Cómo se clasificó cada clase: actual → nuevo</translation>
    </message>
</context>
<context>
    <name>Tuning</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>There is too little to learn from. Fine-tuning needs at least three patients: %1 normal and %1 lesion frames to train on, and %2 of each from other patients both to set the threshold and to test. There are %3 to train on, %4 for the threshold, and %5 to test.</source>
        <translation>Hay muy pocos datos para aprender. El ajuste fino necesita al menos tres pacientes: %1 fotogramas normales y %1 con lesión para entrenar, y %2 de cada tipo, de otros pacientes, tanto para fijar el umbral como para probar. Hay %3 para entrenar, %4 para el umbral y %5 para probar.</translation>
    </message>
    <message>
        <source>Left out of training: %1</source>
        <translation>Excluido del entrenamiento: %1</translation>
    </message>
    <message>
        <source>There is too little to learn from. Fine-tuning needs, with histology, %1 patients with a benign and %1 with a premalignant polyp to train on, and %2 more of each to test. There are %3 and %4 to train on, and %5 and %6 to test.</source>
        <translation>Hay muy pocos datos para aprender. El ajuste fino necesita, con histología, %1 pacientes con un pólipo benigno y %1 con uno premaligno para entrenar, y %2 más de cada tipo para probar. Hay %3 y %4 para entrenar, y %5 y %6 para probar.</translation>
    </message>
</context>
<context>
    <name>VideoDecoder</name>
    <message>
        <source>%1 uses a codec that Enteron cannot decode (%2).</source>
        <translation>%1 usa un códec que Enteron no puede decodificar (%2).</translation>
    </message>
    <message>
        <source>The video in %1 cannot be decoded: %2.</source>
        <translation>No se puede decodificar el vídeo de %1: %2.</translation>
    </message>
</context>
<context>
    <name>VideoFile</name>
    <message>
        <source>%1 has no video in it.</source>
        <translation>%1 no contiene vídeo.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged: the table of contents that an MP4 or MOV file needs is missing. Copy or export it again.</source>
        <translation>%1 está truncado o dañado: falta el índice que necesita un archivo MP4 o MOV. Vuelva a copiarlo o exportarlo.</translation>
    </message>
    <message>
        <source>%1 is not a video that Enteron can read, or its beginning is damaged.</source>
        <translation>%1 no es un vídeo que Enteron pueda leer, o su inicio está dañado.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
</context>
<context>
    <name>VideoReader</name>
    <message>
        <source>Frame %1 of %2 cannot be read: the file has changed or is damaged.</source>
        <translation>No se puede leer el fotograma %1 de %2: el archivo ha cambiado o está dañado.</translation>
    </message>
</context>
<context>
    <name>VideoSource</name>
    <message>
        <source>%1 holds no picture that can be decoded: it is cut short or damaged.</source>
        <translation>%1 no contiene ninguna imagen que se pueda decodificar: está truncado o dañado.</translation>
    </message>
</context>
<context>
    <name>Vote</name>
    <message>
        <source>Uncertain</source>
        <translation>Incierto</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>Benigno</translation>
    </message>
    <message>
        <source>Premalignant</source>
        <translation>Premaligno</translation>
    </message>
    <message>
        <source>No image votes.</source>
        <translation>Ninguna imagen vota.</translation>
    </message>
    <message>
        <source>A benign call needs a box around the polyp.</source>
        <translation>Para clasificarlo como benigno se necesita un recuadro alrededor del pólipo.</translation>
    </message>
    <message>
        <source>At least one image says premalignant.</source>
        <translation>Al menos una imagen indica premaligno.</translation>
    </message>
    <message>
        <source>The vote is not low enough to call it benign.</source>
        <translation>El voto no es lo bastante bajo para clasificarlo como benigno.</translation>
    </message>
    <message>
        <source>The model cannot recognise cancer.</source>
        <translation>El modelo no puede reconocer el cáncer.</translation>
    </message>
</context>
<context>
    <name>enteron::Annotator</name>
    <message>
        <source>There is no picture to mark.</source>
        <translation>No hay ninguna imagen que marcar.</translation>
    </message>
    <message>
        <source>The selected finding must start before it ends, and keep its marks. Press F for a new finding.</source>
        <translation>El hallazgo seleccionado debe empezar antes de terminar y conservar sus marcas. Pulse F para crear un hallazgo nuevo.</translation>
    </message>
    <message>
        <source>The key image must be one of the selected finding&apos;s frames.</source>
        <translation>La imagen clave debe ser uno de los fotogramas del hallazgo seleccionado.</translation>
    </message>
    <message>
        <source>Another reader has set the landmarks. They cannot be changed in blind mode.</source>
        <translation>Otro lector ha marcado las referencias anatómicas. No se pueden cambiar en la lectura a ciegas.</translation>
    </message>
</context>
<context>
    <name>enteron::AuditView</name>
    <message>
        <source>No data</source>
        <translation>Sin datos</translation>
    </message>
    <message>
        <source>%1% (%2–%3), %4 of %5</source>
        <translation>%1% (%2–%3), %4 de %5</translation>
    </message>
    <message>
        <source>met</source>
        <translation>se cumple</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>no se cumple</translation>
    </message>
    <message>
        <source>too few to tell</source>
        <translation>casos insuficientes</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Clinician</source>
        <translation>Médico</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>Over the whole library, with 95% Wilson intervals; a benchmark counts as met or not only when the whole interval says so. The clinician is judged on high-confidence calls, and the model on votes that are not uncertain. Serrated lesions count as premalignant. PIVI&apos;s benchmark for discarding, agreement on surveillance intervals, is not computed.</source>
        <translation>En toda la biblioteca, con intervalos de Wilson del 95%; un estándar se da por cumplido o incumplido solo cuando todo el intervalo lo indica. Se evalúa al médico por sus diagnósticos de confianza alta, y al modelo, por los votos que no son inciertos. Las lesiones serradas cuentan como premalignas. No se calcula el estándar PIVI para descartar, la concordancia en los intervalos de vigilancia.</translation>
    </message>
    <message>
        <source>Leave in place: rectosigmoid polyps of at most 5 mm (%1)</source>
        <translation>Dejar in situ: pólipos rectosigmoideos de hasta 5 mm (%1)</translation>
    </message>
    <message>
        <source>Resect and discard: all polyps of at most 5 mm (%1)</source>
        <translation>Resecar y descartar: todos los pólipos de hasta 5 mm (%1)</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Especificidad</translation>
    </message>
    <message>
        <source>Negative predictive value</source>
        <translation>Valor predictivo negativo</translation>
    </message>
    <message>
        <source>Uncertain or not called</source>
        <translation>Inciertos o sin diagnóstico</translation>
    </message>
    <message>
        <source>Not verified by histology</source>
        <translation>Sin verificar por histología</translation>
    </message>
    <message>
        <source>Left out: the model trained on them</source>
        <translation>Excluidos: el modelo se entrenó con ellos</translation>
    </message>
</context>
<context>
    <name>enteron::BackupsDialog</name>
    <message>
        <source>Made</source>
        <translation>Creada</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>&amp;Back up now</source>
        <translation>&amp;Crear copia ahora</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The library is backed up on each day that it is used, and the newest %1 are kept. They hold no recordings, and lie on the same disk: copy them elsewhere too.</source>
        <translation>Cada día que se usa la biblioteca se hace una copia de seguridad, y se conservan las %1 más recientes. No contienen grabaciones y están en el mismo disco: cópielas también en otro lugar.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diaria</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>A petición</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Antes de actualizar</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Antes de restaurar</translation>
    </message>
    <message>
        <source>Delete the backup of %1?</source>
        <translation>¿Eliminar la copia de seguridad del %1?</translation>
    </message>
    <message>
        <source>That cannot be undone.</source>
        <translation>No se puede deshacer.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Take the library back to %1?</source>
        <translation>¿Devolver la biblioteca al estado del %1?</translation>
    </message>
    <message>
        <source>Later work leaves the library, and studies that were deleted since come back. The library as it is now is kept as a backup.</source>
        <translation>El trabajo posterior desaparece de la biblioteca, y vuelven los estudios eliminados desde entonces. La biblioteca actual se conserva como copia de seguridad.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
</context>
<context>
    <name>enteron::CaptureDialog</name>
    <message>
        <source>Capture Stills</source>
        <translation>Capturar imágenes</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproducir o pausar (Espacio)</translation>
    </message>
    <message>
        <source>Capture (C)</source>
        <translation>Capturar (C)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Going to %1…</source>
        <translation>Yendo a %1…</translation>
    </message>
    <message>
        <source>%1, captured</source>
        <translation>%1, capturado</translation>
    </message>
    <message>
        <source>%1 · stills: %2</source>
        <translation>%1 · imágenes: %2</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1, fotograma %2</translation>
    </message>
</context>
<context>
    <name>enteron::ClusterList</name>
    <message>
        <source>%1, skipped</source>
        <translation>%1, omitido</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Grupos</translation>
    </message>
</context>
<context>
    <name>enteron::ComparisonDialog</name>
    <message>
        <source>Not settled</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>%1 (cases: %2)</source>
        <translation>%1 (casos: %2)</translation>
    </message>
    <message>
        <source>Not defined</source>
        <translation>No definido</translation>
    </message>
    <message>
        <source>Lesion</source>
        <translation>Lesión</translation>
    </message>
    <message>
        <source>First reader</source>
        <translation>Primer lector</translation>
    </message>
    <message>
        <source>Second reader</source>
        <translation>Segundo lector</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Concordancia</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>En el informe</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Kappa de Cohen</translation>
    </message>
    <message>
        <source>Within this study</source>
        <translation>En este estudio</translation>
    </message>
    <message>
        <source>By study, in all that both read</source>
        <translation>Por estudio, en todos los leídos por ambos</translation>
    </message>
    <message>
        <source>Compare Readers</source>
        <translation>Comparar lectores</translation>
    </message>
    <message>
        <source>Both originals are kept. Report:</source>
        <translation>Se conservan ambos originales. Informar:</translation>
    </message>
    <message>
        <source>The &amp;first&apos;s</source>
        <translation>El del &amp;primero</translation>
    </message>
    <message>
        <source>The &amp;second&apos;s</source>
        <translation>El del &amp;segundo</translation>
    </message>
    <message>
        <source>&amp;Both</source>
        <translation>&amp;Ambos</translation>
    </message>
    <message>
        <source>&amp;Neither</source>
        <translation>&amp;Ninguno</translation>
    </message>
    <message>
        <source>Report each &amp;agreement once</source>
        <translation>Informar cada &amp;coincidencia una vez</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>Coinciden</translation>
    </message>
    <message>
        <source>Labels differ</source>
        <translation>Etiquetas distintas</translation>
    </message>
    <message>
        <source>One reader only</source>
        <translation>Solo un lector</translation>
    </message>
    <message>
        <source>Any finding</source>
        <translation>Cualquier hallazgo</translation>
    </message>
</context>
<context>
    <name>enteron::Desktop</name>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restaurando la copia de seguridad…</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Se restauró la copia de seguridad.</translation>
    </message>
    <message>
        <source>The backup was not restored. %1</source>
        <translation>No se restauró la copia de seguridad. %1</translation>
    </message>
</context>
<context>
    <name>enteron::DetailsForm</name>
    <message>
        <source>Not saved. %1</source>
        <translation>No se guardó. %1</translation>
    </message>
    <message>
        <source>Type a date that is not in the future, as 1960-02-29 or 29.2.1960.</source>
        <translation>Escriba una fecha que no sea futura, como 1960-02-29 o 29.2.1960.</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>DD.MM.AAAA</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>ID del paciente</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>Fecha de nacimiento</translation>
    </message>
    <message>
        <source>Examination</source>
        <translation>Exploración</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Accession</source>
        <translation>N.º de acceso</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>IBD, or a polyposis or hereditary syndrome</source>
        <translation>EII, o síndrome de poliposis o hereditario</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>No consta</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Capture rate</source>
        <translation>Frecuencia de captura</translation>
    </message>
    <message>
        <source>Type the pictures that the capsule takes each second, such as 2.</source>
        <translation>Escriba cuántas imágenes toma la cápsula por segundo, por ejemplo 2.</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <translation>Imágenes por segundo</translation>
    </message>
    <message>
        <source>Frames per picture</source>
        <translation>Fotogramas por imagen</translation>
    </message>
    <message>
        <source>Type how many times the export holds each picture: mostly 1, sometimes 5.</source>
        <translation>Escriba cuántas veces contiene la exportación cada imagen: normalmente 1, a veces 5.</translation>
    </message>
    <message>
        <source>%1, as counted</source>
        <translation>%1, según el recuento</translation>
    </message>
    <message>
        <source>Time is interpolated between your clock readings (%1), and unknown outside them.</source>
        <translation>El tiempo se interpola entre sus lecturas del reloj (%1) y se desconoce fuera de ellas.</translation>
    </message>
    <message>
        <source>The file repeats its pictures unevenly. State the frames per picture, or enter clock readings in the reader.</source>
        <translation>El archivo repite sus imágenes de forma irregular. Indique los fotogramas por imagen o introduzca lecturas del reloj en la página Lectura.</translation>
    </message>
    <message>
        <source>At this rate the recording covers %1. Check that against the examination.</source>
        <translation>A esta frecuencia, la grabación abarca %1. Compruebe que coincide con la exploración.</translation>
    </message>
    <message>
        <source>A video does not say how fast the capsule took its pictures. State the rate, or enter clock readings in the reader (Ctrl+T). Until then, positions are frame numbers.</source>
        <translation>Un vídeo no indica a qué frecuencia tomó las imágenes la cápsula. Indíquela o introduzca lecturas del reloj en la página Lectura (Ctrl+T). Hasta entonces, las posiciones son números de fotograma.</translation>
    </message>
    <message>
        <source>Indication</source>
        <translation>Indicación</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Tránsito</translation>
    </message>
    <message>
        <source>Caecum</source>
        <translation>Ciego</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>No alcanzado</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>Gastric transit %1, small-bowel transit %2. Keys 1, 2 and 3 set the landmarks in the reader.</source>
        <translation>Tránsito gástrico %1, tránsito del intestino delgado %2. Las teclas 1, 2 y 3 marcan las referencias anatómicas en la página Lectura.</translation>
    </message>
    <message>
        <source>Conclusion and recommendation</source>
        <translation>Conclusión y recomendación</translation>
    </message>
    <message>
        <source>Cleanliness (SB-CLEAR)</source>
        <translation>Limpieza (SB-CLEAR)</translation>
    </message>
    <message>
        <source>Lewis score</source>
        <translation>Índice de Lewis</translation>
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
        <translation>Indicios</translation>
    </message>
    <message>
        <source>Let it vote</source>
        <translation>Dejar votar</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>enteron::ExaminationsDialog</name>
    <message>
        <source>Confirm the Examinations</source>
        <translation>Confirmar las exploraciones</translation>
    </message>
    <message>
        <source>&amp;Add them to the open examination: %1</source>
        <translation>&amp;Añadirlas a la exploración abierta: %1</translation>
    </message>
    <message>
        <source>&amp;Split before this still</source>
        <translation>&amp;Dividir antes de esta imagen</translation>
    </message>
    <message>
        <source>&amp;Join with the one above</source>
        <translation>&amp;Unir con la anterior</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Each examination is one patient&apos;s. DICOM files are divided by their studies, and others by folder and by pauses of more than %1 minutes, so check them: files that were copied may have lost their times.</source>
        <translation>Cada exploración es de un solo paciente. Los archivos DICOM se dividen por estudio, y los demás, por carpeta y por pausas de más de %1 minutos; compruébelas, pues los archivos copiados pueden haber perdido su hora.</translation>
    </message>
    <message>
        <source>Examination %1 · %2 · stills: %3</source>
        <translation>Exploración %1 · %2 · imágenes: %3</translation>
    </message>
</context>
<context>
    <name>enteron::ExchangeCommands</name>
    <message>
        <source>The signed report and its key images are stored in the PACS, and cannot be taken back from here.</source>
        <translation>El informe firmado y sus imágenes clave se guardarán en el PACS y no se podrán retirar desde aquí.</translation>
    </message>
    <message>
        <source>The report is not signed. It is stored in the PACS as a draft, with its key images, and cannot be taken back from here.</source>
        <translation>El informe no está firmado. Se guardará en el PACS como borrador, con sus imágenes clave, y no se podrá retirar desde aquí.</translation>
    </message>
    <message>
        <source>Send the report of %1 to %2?</source>
        <translation>¿Enviar el informe de %1 a %2?</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>&amp;Enviar</translation>
    </message>
</context>
<context>
    <name>enteron::FileDialogs</name>
    <message>
        <source>All files (*);;Videos (*.mp4 *.m4v *.mov *.avi *.mpg *.mpeg *.ts *.wmv *.mkv *.webm);;DICOM (*.dcm DICOMDIR);;Bundles (*.enteron)</source>
        <translation>Todos los archivos (*);;Vídeos (*.mp4 *.m4v *.mov *.avi *.mpg *.mpeg *.ts *.wmv *.mkv *.webm);;DICOM (*.dcm DICOMDIR);;Paquetes (*.enteron)</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>Open a Folder of Frames or DICOM Files</source>
        <translation>Abrir una carpeta de fotogramas o de archivos DICOM</translation>
    </message>
    <message>
        <source>Open Capsule Videos, DICOM Files or Bundles</source>
        <translation>Abrir vídeos de cápsula, archivos DICOM o paquetes</translation>
    </message>
    <message>
        <source>Images (*.jpg *.jpeg *.png *.bmp *.tif *.tiff *.webp *.dcm);;All files (*)</source>
        <translation>Imágenes (*.jpg *.jpeg *.png *.bmp *.tif *.tiff *.webp *.dcm);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import Polyp Stills</source>
        <translation>Importar imágenes de pólipos</translation>
    </message>
    <message>
        <source>Open a Colonoscopy Video</source>
        <translation>Abrir un vídeo de colonoscopia</translation>
    </message>
    <message>
        <source>Import Findings</source>
        <translation>Importar hallazgos</translation>
    </message>
    <message>
        <source>CSV, JSON, COCO or bundles (*.csv *.tsv *.txt *.json *.enteron);;All files (*)</source>
        <translation>CSV, JSON, COCO o paquetes (*.csv *.tsv *.txt *.json *.enteron);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Locate the Video, or Any Frame of the Folder</source>
        <translation>Localizar el vídeo o cualquier fotograma de la carpeta</translation>
    </message>
    <message>
        <source>Colonoscopy stills</source>
        <translation>Imágenes de colonoscopia</translation>
    </message>
    <message>
        <source>Its findings, pictures, analysis and log are removed from the library for good. The files that it was imported from stay where they are.</source>
        <translation>Sus hallazgos, imágenes, análisis y registro se eliminarán definitivamente de la biblioteca. Los archivos de los que se importó quedan donde están.</translation>
    </message>
    <message>
        <source>Its signed report is removed too.</source>
        <translation>También se eliminará su informe firmado.</translation>
    </message>
    <message>
        <source>Delete the study of %1 (%2)?</source>
        <translation>¿Eliminar el estudio de %1 (%2)?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
</context>
<context>
    <name>enteron::Filmstrip</name>
    <message>
        <source>Filmstrip</source>
        <translation>Tira de imágenes</translation>
    </message>
</context>
<context>
    <name>enteron::FindingPanel</name>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Filter by label, grade, place, note or reader</source>
        <translation>Filtrar por etiqueta, grado, lugar, nota o lector</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Bleeding potential not stated</source>
        <translation>Potencial de sangrado no indicado</translation>
    </message>
    <message>
        <source>Bleeding potential</source>
        <translation>Potencial de sangrado</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Note (N)</source>
        <translation>Nota (N)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Key image</source>
        <translation>Imagen clave</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartado</translation>
    </message>
    <message>
        <source>No findings yet. Drag on the picture, or press F.</source>
        <translation>Aún no hay hallazgos. Arrastre sobre la imagen o pulse F.</translation>
    </message>
    <message>
        <source>No finding fits the filter.</source>
        <translation>Ningún hallazgo coincide con el filtro.</translation>
    </message>
    <message>
        <source>Label, grade and Delete act on %1 findings</source>
        <translation>Etiqueta, grado y Eliminar afectan a %1 hallazgos</translation>
    </message>
</context>
<context>
    <name>enteron::FrameView</name>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Adjusted view (0: original)</source>
        <translation>Vista ajustada (0: original)</translation>
    </message>
    <message>
        <source>Zoomed: does not count as read</source>
        <translation>Con zoom: no cuenta como leído</translation>
    </message>
    <message>
        <source>Green: where the model looks</source>
        <translation>Verde: donde mira el modelo</translation>
    </message>
    <message>
        <source>This frame is unreadable.
%1</source>
        <translation>Este fotograma es ilegible.
%1</translation>
    </message>
    <message>
        <source>Opening the recording…</source>
        <translation>Abriendo la grabación…</translation>
    </message>
    <message>
        <source>Reading the recording up to frame %1…</source>
        <translation>Cargando la grabación hasta el fotograma %1…</translation>
    </message>
</context>
<context>
    <name>enteron::Gallery</name>
    <message>
        <source>Selected pictures</source>
        <translation>Imágenes seleccionadas</translation>
    </message>
    <message>
        <source>Click a cluster, or drag around some dots, to see their pictures here.</source>
        <translation>Haga clic en un grupo, o arrastre alrededor de algunos puntos, para ver aquí sus imágenes.</translation>
    </message>
</context>
<context>
    <name>enteron::HistologyView</name>
    <message>
        <source>Jar</source>
        <translation>Frasco</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>Exploración</translation>
    </message>
    <message>
        <source>Polyp</source>
        <translation>Pólipo</translation>
    </message>
    <message>
        <source>Your call</source>
        <translation>Su diagnóstico</translation>
    </message>
    <message>
        <source>Histology</source>
        <translation>Histología</translation>
    </message>
    <message>
        <source>Awaiting histology</source>
        <translation>Pendientes de histología</translation>
    </message>
    <message>
        <source>Polyps that were sent and have no result yet, then those whose result differs from the call. Double-click one to enter its histology, which freezes the call.</source>
        <translation>Pólipos enviados que aún no tienen resultado y, después, aquellos cuyo resultado difiere del diagnóstico óptico. Haga doble clic en uno para introducir su histología, lo que bloquea el diagnóstico óptico.</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>No consta</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <translation>%1 (compartido)</translation>
    </message>
    <message>
        <source>Awaited</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>%1: differs</source>
        <translation>%1: difiere</translation>
    </message>
</context>
<context>
    <name>enteron::LetterheadDialog</name>
    <message>
        <source>%1 cannot be used as a logo: %2.</source>
        <translation>%1 no se puede usar como logotipo: %2.</translation>
    </message>
    <message>
        <source>Clinic, Logo and Paper</source>
        <translation>Centro, logotipo y papel</translation>
    </message>
    <message>
        <source>The clinic&apos;s name, and below it the address</source>
        <translation>El nombre del centro y, debajo, la dirección</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Choose &amp;logo…</source>
        <translation>Elegir &amp;logotipo…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logotipo</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>Elegir un logotipo</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.svg)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.bmp *.svg)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>enteron::MapPage</name>
    <message>
        <source>All polyp images</source>
        <translation>Todas las imágenes de pólipos</translation>
    </message>
    <message>
        <source>This study</source>
        <translation>Este estudio</translation>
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
        <translation>Más típicas primero</translation>
    </message>
    <message>
        <source>Most suspicious first</source>
        <translation>Más sospechosas primero</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Open (O)</source>
        <translation>Abrir (O)</translation>
    </message>
    <message>
        <source>Find similar (S)</source>
        <translation>Buscar similares (S)</translation>
    </message>
    <message>
        <source>Drag to select · right-drag to turn · wheel to zoom</source>
        <translation>Izquierdo: elegir · derecho: girar · rueda: zoom</translation>
    </message>
    <message>
        <source>Drag to select · right-drag to pan · wheel to zoom</source>
        <translation>Izquierdo: elegir · derecho: mover · rueda: zoom</translation>
    </message>
    <message>
        <source>Mapping %1%</source>
        <translation>Creando mapa %1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Make map</source>
        <translation>Crear mapa</translation>
    </message>
    <message>
        <source>%1 likest first</source>
        <translation>%1, más similares primero</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Seleccionadas: %1</translation>
    </message>
</context>
<context>
    <name>enteron::MapSubject</name>
    <message>
        <source>Cluster %1</source>
        <translation>Grupo %1</translation>
    </message>
</context>
<context>
    <name>enteron::MapView</name>
    <message>
        <source>Feature map</source>
        <translation>Mapa de características</translation>
    </message>
    <message>
        <source>In the reader</source>
        <translation>En Lectura</translation>
    </message>
    <message>
        <source>The map was not finished. Press Make map to start again.</source>
        <translation>El mapa no se terminó. Pulse Crear mapa para empezar de nuevo.</translation>
    </message>
</context>
<context>
    <name>enteron::MaskView</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>enteron::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Earlier messages: %1. Point here to read them.</source>
        <translation>Mensajes anteriores: %1. Coloque aquí el puntero para leerlos.</translation>
    </message>
</context>
<context>
    <name>enteron::ModelsPage</name>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Installed models</source>
        <translation>Modelos instalados</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Make default</source>
        <translation>Predeterminar</translation>
    </message>
    <message>
        <source>Analyse the open study</source>
        <translation>Analizar el estudio</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>Polyps</source>
        <translation>Pólipos</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Add a Model</source>
        <translation>Añadir un modelo</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelos (*.safetensors)</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Eliminar %1?</translation>
    </message>
    <message>
        <source>Its file is deleted from the library. The analyses that it made stay.</source>
        <translation>Su archivo se eliminará de la biblioteca. Los análisis que hizo se conservan.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Analysing with %1. The findings stay as they are.</source>
        <translation>Analizando con %1. Los hallazgos quedan como están.</translation>
    </message>
</context>
<context>
    <name>enteron::OpenStudy</name>
    <message>
        <source>The change was not saved. %1</source>
        <translation>No se guardó el cambio. %1</translation>
    </message>
</context>
<context>
    <name>enteron::PacsDialog</name>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>ID del paciente</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Accession</source>
        <translation>N.º de acceso</translation>
    </message>
    <message>
        <source>Modality</source>
        <translation>Modalidad</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Open from the PACS</source>
        <translation>Abrir desde el PACS</translation>
    </message>
    <message>
        <source>Family name, given name</source>
        <translation>Apellidos, nombre</translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation>Número de acceso</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Último año</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Retrieve</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Connection…</source>
        <translation>&amp;Conexión…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>enteron::PacsLink</name>
    <message>
        <source>Calling the PACS…</source>
        <translation>Conectando con el PACS…</translation>
    </message>
    <message>
        <source>The PACS answers.</source>
        <translation>El PACS responde.</translation>
    </message>
    <message>
        <source>Searching the PACS…</source>
        <translation>Buscando en el PACS…</translation>
    </message>
    <message>
        <source>Studies found: %1.</source>
        <translation>Estudios encontrados: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 studies are listed. Narrow the search.</source>
        <translation>Solo se muestran los primeros %1 estudios. Acote la búsqueda.</translation>
    </message>
    <message>
        <source>Retrieving from the PACS: object %1</source>
        <translation>Recuperando del PACS: objeto %1</translation>
    </message>
    <message>
        <source>Retrieving from the PACS…</source>
        <translation>Recuperando del PACS…</translation>
    </message>
    <message>
        <source>Retrieved.</source>
        <translation>Recuperado.</translation>
    </message>
    <message>
        <source>Sending to the PACS…</source>
        <translation>Enviando al PACS…</translation>
    </message>
    <message>
        <source>Sent to the PACS: the report, and key images: %1.</source>
        <translation>Enviado al PACS: el informe, e imágenes clave: %1.</translation>
    </message>
</context>
<context>
    <name>enteron::PacsSettingsDialog</name>
    <message>
        <source>PACS Connection</source>
        <translation>Conexión con el PACS</translation>
    </message>
    <message>
        <source>Your PACS administrator has these values, and must allow this computer to query, get and store.</source>
        <translation>Su administrador del PACS tiene estos valores y debe permitir que este equipo consulte, recupere y almacene (query, get y store).</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Leave empty for no PACS</source>
        <translation>Déjelo vacío si no hay PACS</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>AE title of the PACS</source>
        <translation>Título AE del PACS</translation>
    </message>
    <message>
        <source>AE title of this computer</source>
        <translation>Título AE de este equipo</translation>
    </message>
    <message>
        <source>Seconds to wait</source>
        <translation>Segundos de espera</translation>
    </message>
    <message>
        <source>Encrypt with &amp;TLS</source>
        <translation>Cifrar con &amp;TLS</translation>
    </message>
    <message>
        <source>Trusted certificates</source>
        <translation>Certificados de confianza</translation>
    </message>
    <message>
        <source>A PEM file; by default the system&apos;s</source>
        <translation>Un archivo PEM; por defecto, los del sistema</translation>
    </message>
    <message>
        <source>Own certificate</source>
        <translation>Certificado propio</translation>
    </message>
    <message>
        <source>A PEM file, if the PACS asks for one</source>
        <translation>Un archivo PEM, si el PACS lo pide</translation>
    </message>
    <message>
        <source>Own private key</source>
        <translation>Clave privada propia</translation>
    </message>
    <message>
        <source>A PEM file</source>
        <translation>Un archivo PEM</translation>
    </message>
    <message>
        <source>&amp;Apply and test</source>
        <translation>&amp;Aplicar y probar</translation>
    </message>
</context>
<context>
    <name>enteron::PolypMap</name>
    <message>
        <source>The images of the library&apos;s polyps appear here once they have votes. Import stills on the Polyps page.</source>
        <translation>Las imágenes de los pólipos de la biblioteca aparecen aquí cuando tienen votos. Importe imágenes en la página Pólipos.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Voto</translation>
    </message>
    <message>
        <source>Histology</source>
        <translation>Histología</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>Benigno</translation>
    </message>
    <message>
        <source>Premalignant</source>
        <translation>Premaligno</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Incierto</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún no hay</translation>
    </message>
</context>
<context>
    <name>enteron::PolypPanel</name>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
    <message>
        <source>Light not stated</source>
        <translation>Luz no indicada</translation>
    </message>
    <message>
        <source>The model was trained on this picture.</source>
        <translation>El modelo se entrenó con esta imagen.</translation>
    </message>
    <message>
        <source>You called before seeing this vote.</source>
        <translation>Usted diagnosticó antes de ver este voto.</translation>
    </message>
    <message>
        <source>The probability that the polyp is premalignant, by %1.</source>
        <translation>Probabilidad de que el pólipo sea premaligno, según %1.</translation>
    </message>
    <message>
        <source>This image is in no polyp</source>
        <translation>Esta imagen no pertenece a ningún pólipo</translation>
    </message>
    <message>
        <source>Model: no vote</source>
        <translation>Modelo: sin voto</translation>
    </message>
    <message>
        <source>Draw a box around a polyp, or press its number.</source>
        <translation>Dibuje un recuadro alrededor de un pólipo o pulse su número.</translation>
    </message>
    <message>
        <source>%1 · call frozen by histology</source>
        <translation>%1 · diagnóstico bloqueado por la histología</translation>
    </message>
    <message>
        <source>Open: %1.</source>
        <translation>Opciones: %1.</translation>
    </message>
    <message>
        <source>More may be open once IBD and syndromes are ruled out (Ctrl+I).</source>
        <translation>Puede haber más opciones una vez descartados la EII y los síndromes (Ctrl+I).</translation>
    </message>
    <message>
        <source>Another polyp has the same jar.</source>
        <translation>Otro pólipo tiene el mismo frasco.</translation>
    </message>
</context>
<context>
    <name>enteron::PolypQueue</name>
    <message>
        <source>Polyps</source>
        <translation>Pólipos</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
    <message>
        <source>New polyp: press P, draw a box,
or drag images here</source>
        <translation>Nuevo pólipo: pulse P, dibuje un
recuadro o arrastre imágenes aquí</translation>
    </message>
</context>
<context>
    <name>enteron::PolypsPage</name>
    <message>
        <source>Import stills…</source>
        <translation>Importar imágenes…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Importar carpeta…</translation>
    </message>
    <message>
        <source>Capture from a video…</source>
        <translation>Capturar de un vídeo…</translation>
    </message>
    <message>
        <source>Drop the stills of a colonoscopy here</source>
        <translation>Suelte aquí las imágenes de una colonoscopia</translation>
    </message>
    <message>
        <source>A whole morning&apos;s will do: you confirm which belong to one patient.</source>
        <translation>Pueden ser las de toda una mañana: usted confirma cuáles son de cada paciente.</translation>
    </message>
    <message>
        <source>Examination</source>
        <translation>Exploración</translation>
    </message>
    <message>
        <source>Awaiting histology</source>
        <translation>Pendientes de histología</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
</context>
<context>
    <name>enteron::ReaderDialog</name>
    <message>
        <source>Read &amp;blind, as a second reader</source>
        <translation>Leer a &amp;ciegas, como segundo lector</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Lector</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Your name, as it should stand under a report</source>
        <translation>Su nombre, como debe figurar al pie de un informe</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Who is reading?</source>
        <translation>¿Quién lee?</translation>
    </message>
    <message>
        <source>Findings, edits and how much was read are recorded under this name.</source>
        <translation>Los hallazgos, los cambios y cuánto se ha leído se registran con este nombre.</translation>
    </message>
    <message>
        <source>That hides other readers&apos; work and the model&apos;s in capsule studies.</source>
        <translation>Oculta el trabajo de los demás lectores y el del modelo en los estudios de cápsula.</translation>
    </message>
</context>
<context>
    <name>enteron::ReaderPage</name>
    <message>
        <source>Similar</source>
        <translation>Similares</translation>
    </message>
    <message>
        <source>Press Ctrl+T to enter the capsule&apos;s clock at this picture.</source>
        <translation>Pulse Ctrl+T para introducir el tiempo de la cápsula en esta imagen.</translation>
    </message>
    <message>
        <source>Brightness %1 · contrast %2 · sharpness %3</source>
        <translation>Brillo %1 · contraste %2 · nitidez %3</translation>
    </message>
    <message>
        <source>Dragging draws a box.</source>
        <translation>Al arrastrar se dibuja un recuadro.</translation>
    </message>
    <message>
        <source>Dragging draws an ellipse.</source>
        <translation>Al arrastrar se dibuja una elipse.</translation>
    </message>
    <message>
        <source>Dragging draws an arrow.</source>
        <translation>Al arrastrar se dibuja una flecha.</translation>
    </message>
    <message>
        <source>The Capsule&apos;s Clock</source>
        <translation>Reloj de la cápsula</translation>
    </message>
    <message>
        <source>Capsule time at frame %1, as 01:12:40.
Leave it empty to remove the reading.</source>
        <translation>Tiempo de la cápsula en el fotograma %1, como 01:12:40.
Déjelo vacío para eliminar la lectura del reloj.</translation>
    </message>
    <message>
        <source>“%1” was not saved: a clock reading has hours, minutes and seconds, as 01:12:40.</source>
        <translation>No se guardó «%1»: una lectura del reloj tiene horas, minutos y segundos, como 01:12:40.</translation>
    </message>
    <message>
        <source>No finding is selected. Press F for a new one on this frame.</source>
        <translation>No hay ningún hallazgo seleccionado. Pulse F para crear uno en este fotograma.</translation>
    </message>
    <message>
        <source>Suggestions (%1)</source>
        <translation>Sugerencias (%1)</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Hallazgos (%1)</translation>
    </message>
</context>
<context>
    <name>enteron::ReportCommands</name>
    <message>
        <source>Versions and Edits</source>
        <translation>Versiones y cambios</translation>
    </message>
    <message>
        <source>Version %1, signed by %2, %3</source>
        <translation>Versión %1, firmada por %2, %3</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Exportar PDF…</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Signing is final. A later change becomes an amendment, and this version is kept.</source>
        <translation>La firma es definitiva. Un cambio posterior será una enmienda, y esta versión se conserva.</translation>
    </message>
    <message>
        <source>These limits will print beside the conclusion:</source>
        <translation>Estas limitaciones se imprimirán junto a la conclusión:</translation>
    </message>
    <message>
        <source>The conclusion is empty.</source>
        <translation>La conclusión está vacía.</translation>
    </message>
    <message>
        <source>Sign the report on %1 as %2?</source>
        <translation>¿Firmar el informe de %1 como %2?</translation>
    </message>
    <message>
        <source>&amp;Sign</source>
        <translation>&amp;Firmar</translation>
    </message>
    <message>
        <source>The report could not be printed.</source>
        <translation>No se pudo imprimir el informe.</translation>
    </message>
    <message>
        <source>A comparison needs two readers of this study. Change the reader at the top of the window.</source>
        <translation>Para comparar se necesitan dos lectores de este estudio. Cambie de lector en la parte superior de la ventana.</translation>
    </message>
</context>
<context>
    <name>enteron::ReportPage</name>
    <message>
        <source>Patient and indi&amp;cation</source>
        <translation>Paciente e indi&amp;cación</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>Puntuacione&amp;s</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Redactar</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>Firmar…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Draft, not signed.</source>
        <translation>Borrador, sin firmar.</translation>
    </message>
    <message>
        <source>Draft amendment. Version %1 is kept as signed.</source>
        <translation>Borrador de enmienda. La versión %1 se conserva tal como se firmó.</translation>
    </message>
    <message>
        <source>Signed as version %1. A change makes an amendment.</source>
        <translation>Firmado como versión %1. Un cambio crea una enmienda.</translation>
    </message>
</context>
<context>
    <name>enteron::ReportPreview</name>
    <message>
        <source>Report preview</source>
        <translation>Vista previa del informe</translation>
    </message>
</context>
<context>
    <name>enteron::ResearchDialog</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Export for Research</source>
        <translation>Exportar para investigación</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>&amp;Remove masks</source>
        <translation>&amp;Quitar máscaras</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Only labelled pictures, their labels and boxes, and a random code for each patient are written. Check each study for text in the picture, and drag over any to black it out in all of the study&apos;s pictures.</source>
        <translation>Solo se escriben las imágenes etiquetadas, sus etiquetas y recuadros, y un código aleatorio por paciente. Compruebe en cada estudio si hay texto en la imagen, y arrastre sobre él para taparlo en negro en todas las imágenes del estudio.</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Estudios</translation>
    </message>
    <message>
        <source>Colonoscopy stills</source>
        <translation>Imágenes de colonoscopia</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Todos</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguno</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>The library has no studies.</source>
        <translation>La biblioteca no tiene estudios.</translation>
    </message>
    <message>
        <source>This study has no labelled pictures.</source>
        <translation>Este estudio no tiene imágenes etiquetadas.</translation>
    </message>
    <message>
        <source>This picture is withheld, as no endoscopic field was found in it.</source>
        <translation>Esta imagen se excluye porque no se encontró en ella un campo endoscópico.</translation>
    </message>
    <message>
        <source>Name a New Folder</source>
        <translation>Nombrar una carpeta nueva</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
</context>
<context>
    <name>enteron::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Como el escritorio</translation>
    </message>
    <message>
        <source>Dark, for a dim room</source>
        <translation>Oscuro, para salas con poca luz</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
</context>
<context>
    <name>enteron::SideBySide</name>
    <message>
        <source>Side by Side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Click a side; then the wheel, ← and → step, and Space plays.</source>
        <translation>Haga clic en un lado; la rueda, ← y → lo mueven paso a paso, y Espacio lo reproduce.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>enteron::SimilarList</name>
    <message>
        <source>Similar pictures</source>
        <translation>Imágenes similares</translation>
    </message>
    <message>
        <source>Model suggests: %1</source>
        <translation>El modelo sugiere: %1</translation>
    </message>
    <message>
        <source>Sought</source>
        <translation>Buscada</translation>
    </message>
    <message>
        <source>The model has not scored this picture, so it cannot be compared.</source>
        <translation>El modelo no ha puntuado esta imagen, por lo que no se puede comparar.</translation>
    </message>
</context>
<context>
    <name>enteron::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Models on %1</source>
        <translation>Modelos en %1</translation>
    </message>
    <message>
        <source>Research use only</source>
        <translation>Solo para investigación</translation>
    </message>
    <message>
        <source>Another study: %1</source>
        <translation>Otro estudio: %1</translation>
    </message>
</context>
<context>
    <name>enteron::StillStrip</name>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>No polyp</source>
        <translation>Ningún pólipo</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>excluida</translation>
    </message>
    <message>
        <source>%1 · weight %2</source>
        <translation>%1 · peso %2</translation>
    </message>
</context>
<context>
    <name>enteron::StillView</name>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Green: where the model sees most evidence of premalignancy</source>
        <translation>Verde: donde el modelo ve más indicios de premalignidad</translation>
    </message>
    <message>
        <source>There is no evidence to show for this image</source>
        <translation>No hay indicios que mostrar para esta imagen</translation>
    </message>
    <message>
        <source>No image</source>
        <translation>Sin imagen</translation>
    </message>
</context>
<context>
    <name>enteron::StudyMap</name>
    <message>
        <source>The model could score none of this study&apos;s pictures.</source>
        <translation>El modelo no pudo puntuar ninguna imagen de este estudio.</translation>
    </message>
    <message>
        <source>The map is drawn when the analysis is finished. You can read meanwhile.</source>
        <translation>El mapa se dibuja al terminar el análisis. Mientras tanto, puede leer.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Clase predicha</translation>
    </message>
    <message>
        <source>Suspicion</source>
        <translation>Sospecha</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Read or unread</source>
        <translation>Leído o no leído</translation>
    </message>
    <message>
        <source>Not suggested</source>
        <translation>Sin sugerencia</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>Sin hallazgo</translation>
    </message>
    <message>
        <source>Not tagged</source>
        <translation>Sin rótulo</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>No leído</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leído</translation>
    </message>
    <message>
        <source>Suspicion %1</source>
        <translation>Sospecha %1</translation>
    </message>
    <message>
        <source>Tags removed from %1 frames.</source>
        <translation>Se quitaron los rótulos de %1 fotogramas.</translation>
    </message>
    <message>
        <source>Tagged %1 frames: %2.</source>
        <translation>Se rotularon %1 fotogramas: %2.</translation>
    </message>
</context>
<context>
    <name>enteron::StudyMapPanel</name>
    <message>
        <source>Cluster name</source>
        <translation>Nombre del grupo</translation>
    </message>
    <message>
        <source>Name the cluster (N)</source>
        <translation>Nombrar el grupo (N)</translation>
    </message>
    <message>
        <source>Suggestions and findings are still played. Skipped frames count as unread.</source>
        <translation>Las sugerencias y los hallazgos se siguen reproduciendo. Los fotogramas omitidos cuentan como no leídos.</translation>
    </message>
    <message>
        <source>Tag the selection</source>
        <translation>Rotular la selección</translation>
    </message>
    <message>
        <source>Tag the selection for training (T)</source>
        <translation>Rotular para entrenamiento (T)</translation>
    </message>
    <message>
        <source>Remove tags</source>
        <translation>Quitar rótulos</translation>
    </message>
    <message>
        <source>Put in report</source>
        <translation>Incluir en informe</translation>
    </message>
    <message>
        <source>Take out of report</source>
        <translation>Quitar del informe</translation>
    </message>
    <message>
        <source>Tags never appear in a report. Choose another colouring.</source>
        <translation>Los rótulos nunca aparecen en un informe. Elija otra coloración.</translation>
    </message>
    <message>
        <source>Skip in playback (K)</source>
        <translation>Omitir al reproducir (K)</translation>
    </message>
</context>
<context>
    <name>enteron::SuggestionPanel</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Aceptar (A)</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>Rechazar (R)</translation>
    </message>
    <message>
        <source>Context (C)</source>
        <translation>Contexto (C)</translation>
    </message>
    <message>
        <source>Least sensitive: %1 frames</source>
        <translation>Sensibilidad mínima: %1 fotogramas</translation>
    </message>
    <message>
        <source>Less sensitive: %1 frames</source>
        <translation>Sensibilidad menor: %1 fotogramas</translation>
    </message>
    <message>
        <source>Standard sensitivity: %1 frames</source>
        <translation>Sensibilidad estándar: %1 fotogramas</translation>
    </message>
    <message>
        <source>More sensitive: %1 frames</source>
        <translation>Sensibilidad mayor: %1 fotogramas</translation>
    </message>
    <message>
        <source>Most sensitive: %1 frames</source>
        <translation>Sensibilidad máxima: %1 fotogramas</translation>
    </message>
    <message>
        <source>It cannot detect: %1.</source>
        <translation>No puede detectar: %1.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>The model suggests nothing. It misses lesions, so this is not a negative study: read the recording.</source>
        <translation>El modelo no sugiere nada. Pasa por alto lesiones, por lo que esto no equivale a un estudio negativo: lea la grabación.</translation>
    </message>
    <message>
        <source>Suggestions appear here as the analysis goes. You can read meanwhile.</source>
        <translation>Las sugerencias aparecen aquí a medida que avanza el análisis. Mientras tanto, puede leer.</translation>
    </message>
    <message>
        <source>%1 undecided · %2</source>
        <translation>%1 sin decidir · %2</translation>
    </message>
</context>
<context>
    <name>enteron::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Showing %1</source>
        <translation>Mostrando %1</translation>
    </message>
    <message>
        <source>Blue: selected on the map</source>
        <translation>Azul: seleccionado en el mapa</translation>
    </message>
    <message>
        <source>Hatched: not analysed</source>
        <translation>Rayado: sin analizar</translation>
    </message>
    <message>
        <source>Triangles: findings</source>
        <translation>Triángulos: hallazgos</translation>
    </message>
    <message>
        <source>Grey line: read, %1</source>
        <translation>Línea gris: leído, %1</translation>
    </message>
    <message>
        <source>Model&apos;s suspicion</source>
        <translation>Sospecha del modelo</translation>
    </message>
</context>
<context>
    <name>enteron::TopBar</name>
    <message>
        <source>Worklist</source>
        <translation>Lista de trabajo</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Polyps</source>
        <translation>Pólipos</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Leave blind mode?</source>
        <translation>¿Salir de la lectura a ciegas?</translation>
    </message>
    <message>
        <source>You will see the other readers&apos; work and the model&apos;s. That is logged.</source>
        <translation>Verá el trabajo de los demás lectores y el del modelo. Quedará registrado.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>%1 is reading blind</source>
        <translation>%1 lee a ciegas</translation>
    </message>
    <message>
        <source>%1 is reading</source>
        <translation>%1 está leyendo</translation>
    </message>
    <message>
        <source>No reader is named</source>
        <translation>Lector sin indicar</translation>
    </message>
</context>
<context>
    <name>enteron::TransportBar</name>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 fotogr./s</translation>
    </message>
    <message>
        <source>Every picture</source>
        <translation>Cada imagen</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Preselección</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Única</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Cuádruple</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Way to read</source>
        <translation>Modo de lectura</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>You have read the whole recording.</source>
        <translation>Ha leído toda la grabación.</translation>
    </message>
    <message>
        <source>Unread: %1</source>
        <translation>No leído: %1</translation>
    </message>
    <message>
        <source>Go to Frame</source>
        <translation>Ir al fotograma</translation>
    </message>
    <message>
        <source>Frame, from 0 to %1:</source>
        <translation>Fotograma, de 0 a %1:</translation>
    </message>
    <message>
        <source>counting frames…</source>
        <translation>contando fotogramas…</translation>
    </message>
    <message>
        <source>%1 frames, incomplete</source>
        <translation>%1 fotogramas, incompleta</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 fotogramas</translation>
    </message>
</context>
<context>
    <name>enteron::Triage</name>
    <message>
        <source>No other polyp needs attention.</source>
        <translation>Ningún otro pólipo requiere atención.</translation>
    </message>
</context>
<context>
    <name>enteron::Tuner</name>
    <message>
        <source>Capsule, tuned %1</source>
        <translation>Cápsula, ajustado %1</translation>
    </message>
    <message>
        <source>Polyp, tuned %1</source>
        <translation>Pólipos, ajustado %1</translation>
    </message>
</context>
<context>
    <name>enteron::TuningPanel</name>
    <message>
        <source>Pathology</source>
        <translation>Patología</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Motion blur</source>
        <translation>Desenfoque de movimiento</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Start to end</source>
        <translation>De inicio a fin</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Task weight, 1/σ</source>
        <translation>Peso de la tarea, 1/σ</translation>
    </message>
    <message>
        <source>The shipped model learns on from your data, split by patient. You then see it beside the current one on patients that neither has seen, and decide. Only frames that were tagged normal, rejected, or read in a signed reading away from any finding count as normal.</source>
        <translation>El modelo incluido sigue aprendiendo de sus datos, divididos por paciente. Después usted lo ve junto al actual, con pacientes que ninguno de los dos ha visto, y decide. Solo cuentan como normales los fotogramas rotulados como normales, rechazados, o leídos en una lectura firmada lejos de cualquier hallazgo.</translation>
    </message>
    <message>
        <source>Fine-tune</source>
        <translation>Ajuste fino</translation>
    </message>
    <message>
        <source>The new model is the default for new analyses.</source>
        <translation>El nuevo modelo es el predeterminado para los nuevos análisis.</translation>
    </message>
    <message>
        <source>Finished. Nothing changes until you adopt the new model.</source>
        <translation>Terminado. Nada cambia hasta que adopte el nuevo modelo.</translation>
    </message>
    <message>
        <source>Cancelled. Resume goes on from here.</source>
        <translation>Cancelado. Reanudar continúa desde aquí.</translation>
    </message>
    <message>
        <source>Capsule model</source>
        <translation>Modelo de cápsula</translation>
    </message>
    <message>
        <source>Polyp model</source>
        <translation>Modelo de pólipos</translation>
    </message>
    <message>
        <source>On this library</source>
        <translation>Con esta biblioteca</translation>
    </message>
    <message>
        <source>On a labelled folder…</source>
        <translation>Con una carpeta etiquetada…</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 pasadas</translation>
    </message>
    <message>
        <source>Adopt the new model</source>
        <translation>Adoptar el nuevo modelo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>A Folder with labels.csv, or with a Subfolder for Each Class</source>
        <translation>Una carpeta con labels.csv o con una subcarpeta por clase</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Gathering the pictures…</source>
        <translation>Reuniendo las imágenes…</translation>
    </message>
    <message>
        <source>Training %1%. You can go on reading.</source>
        <translation>Entrenando %1%. Puede seguir leyendo.</translation>
    </message>
    <message>
        <source>Trying both models on the held-out patients…</source>
        <translation>Probando ambos modelos con los pacientes reservados…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>enteron::WelcomePage</name>
    <message>
        <source>Drop a study here</source>
        <translation>Suelte aquí un estudio</translation>
    </message>
    <message>
        <source>A capsule video from any system, DICOM, a folder of frames, or the stills of a colonoscopy.
Nothing leaves this computer unless you send it.</source>
        <translation>Un vídeo de cápsula de cualquier sistema, DICOM, una carpeta de fotogramas o las imágenes de una colonoscopia.
Nada sale de este equipo a menos que usted lo envíe.</translation>
    </message>
    <message>
        <source>Open a video…</source>
        <translation>Abrir un vídeo…</translation>
    </message>
    <message>
        <source>Open a folder of frames…</source>
        <translation>Abrir carpeta de fotogramas…</translation>
    </message>
    <message>
        <source>Import polyp stills…</source>
        <translation>Importar imágenes de pólipos…</translation>
    </message>
    <message>
        <source>No study at hand? Try a synthetic practice study</source>
        <translation>¿No tiene un estudio a mano? Pruebe uno sintético de práctica</translation>
    </message>
</context>
<context>
    <name>enteron::WorklistModel</name>
    <message>
        <source>Name, patient ID and date of birth identify a patient.</source>
        <translation>El nombre, el ID del paciente y la fecha de nacimiento identifican a un paciente.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>In reading</source>
        <translation>En lectura</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Firmado</translation>
    </message>
    <message>
        <source>In reading, amending</source>
        <translation>En lectura, enmienda</translation>
    </message>
    <message>
        <source>Colonoscopy stills</source>
        <translation>Imágenes de colonoscopia</translation>
    </message>
    <message>
        <source>%1, incomplete</source>
        <translation>%1, incompleta</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ocultos</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>ID del paciente</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>Examined</source>
        <translation>Exploración</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
</context>
<context>
    <name>enteron::WorklistPage</name>
    <message>
        <source>Studies</source>
        <translation>Estudios</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search by name, ID, date, accession or file</source>
        <translation>Buscar por nombre, ID, fecha, n.º de acceso o archivo</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>PACS…</source>
        <translation>PACS…</translation>
    </message>
    <message>
        <source>Import polyp stills…</source>
        <translation>Importar imágenes de pólipos…</translation>
    </message>
    <message>
        <source>Read this study</source>
        <translation>Leer este estudio</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>enteron::Workspace</name>
    <message>
        <source>The analysis failed. %1</source>
        <translation>El análisis falló. %1</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Drawing the practice study…</source>
        <translation>Generando el estudio de práctica…</translation>
    </message>
    <message>
        <source>Analysing %1%</source>
        <translation>Analizando %1%</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>Waiting for analysis</source>
        <translation>En espera de análisis</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Analizado</translation>
    </message>
    <message>
        <source>Analysis cancelled</source>
        <translation>Análisis cancelado</translation>
    </message>
    <message>
        <source>Analysis failed</source>
        <translation>Análisis fallido</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>Sin analizar</translation>
    </message>
    <message>
        <source>The study is deleted, and no backup holds it.</source>
        <translation>El estudio se eliminó y ninguna copia de seguridad lo contiene.</translation>
    </message>
    <message>
        <source>The study is deleted, but these backups still hold it: %1. File → Backups deletes them.</source>
        <translation>El estudio se eliminó, pero estas copias de seguridad aún lo contienen: %1. Archivo → Copias de seguridad permite eliminarlas.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>Signed as version %1.</source>
        <translation>Firmado como versión %1.</translation>
    </message>
</context>
</TS>
