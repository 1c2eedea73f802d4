AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: llms.txt Validator. The page, the API, the A2A card and agent, and MCP, on one HTTPS origin.

# Build first: mvn -DskipTests -Pdeploy package. See docs/deploy.md.

Parameters:
  DomainName:
    Type: String
    Default: ""
    AllowedPattern: "[a-z0-9.-]{0,200}"
    Description: A domain of your own for the service. It needs CertificateArn too.
  CertificateArn:
    Type: String
    Default: ""
    AllowedPattern: "(arn:aws:acm:us-east-1:.+)?"
    Description: An ACM certificate for DomainName, in us-east-1.
  OriginTrialToken:
    Type: String
    Default: ""
    AllowedPattern: "[A-Za-z0-9+/=]*"
    Description: A Chrome origin-trial token for WebMCP, sent with the pages.
  AlarmEmail:
    Type: String
    Default: ""
    Description: Where alarms are sent.
  Browser:
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
    Description: Whether to deploy the function that confirms WebMCP tools in Chromium.
  ChecksPerCallerPerHour:
    Type: Number
    Default: 60
    MinValue: 1
    Description: Checks that one IP address may ask for.
  RequestsPerHostPerHour:
    Type: Number
    Default: 5000
    MinValue: 1
    Description: Requests that all checks together may send to one domain.
  CrawlsPerDay:
    Type: Number
    Default: 2000
    MinValue: 1
    Description: Checks that may fetch anything. This bounds the cost of crawling.
  WatchedSites:
    Type: Number
    Default: 200
    MinValue: 0
    Description: Sites that may be watched daily. 0 switches watching off, and keeps what is stored.
  RequestsPerSecond:
    Type: Number
    Default: 10
    MinValue: 1
    Description: The gateway's throttle for each route, over all callers.
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 7, 14, 30, 90, 365]
    Description: How long logs are kept.

Rules:
  DomainNeedsCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs CertificateArn.

Conditions:
  HasDomain: !Not [!Equals [!Ref DomainName, ""]]
  HasToken: !Not [!Equals [!Ref OriginTrialToken, ""]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  HasBrowser: !Equals [!Ref Browser, "true"]
  HasWatches: !Not [!Equals [!Ref WatchedSites, "0"]]

# The time limits nest: a validation 25 s, a function 28 s, the gateway 30 s, CloudFront 35 s.
#
# SAM publishes no new version when only a parameter changes. So each VersionDescription names the
# parameters that its function reads, and no others: an unchanged function cannot be published again.
Globals:
  Function:
    Runtime: java21
    MemorySize: 1769 # One whole vCPU
    Timeout: 28
    AutoPublishAlias: live
    AutoPublishAliasAllProperties: true

Resources:
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{ AttributeName: id, AttributeType: S }]
      KeySchema: [{ AttributeName: id, KeyType: HASH }]
      TimeToLiveSpecification: { AttributeName: expires, Enabled: true }

  # The API is made of plain resources. SAM's HttpApi events would make it depend on the functions,
  # which depend on the distribution's name, which depends on the API.

  Api:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: HTTP
      CorsConfiguration:
        AllowOrigins: ["*"]
        AllowMethods: [GET, POST, DELETE, OPTIONS]
        AllowHeaders: ["*"]
        ExposeHeaders: [retry-after]

  Stage:
    Type: AWS::ApiGatewayV2::Stage
    Properties:
      ApiId: !Ref Api
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestsPerSecond

  # The HTTP API

  ValidateLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  ValidateRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: "sts:AssumeRole", Principal: { Service: lambda.amazonaws.com } }
      Policies:
        - PolicyName: least
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt ValidateLogs.Arn
              - Effect: Allow
                Action: ["dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:UpdateItem"]
                Resource: !GetAtt Table.Arn
              - !If
                - HasBrowser
                - { Effect: Allow, Action: ["lambda:InvokeFunction"], Resource: !Ref BrowserFunction.Alias }
                - !Ref AWS::NoValue

  ValidateFunction:
    Type: AWS::Serverless::Function
    Metadata: { SkipBuild: true }
    Properties:
      Description: Checks sites and drafts.
      CodeUri: functions/validate/target/validate-function.jar
      Handler: llmstxt.validator.internal.validate.ValidateHandler::handleRequest
      Role: !GetAtt ValidateRole.Arn
      LoggingConfig: { LogGroup: !Ref ValidateLogs }
      SnapStart: { ApplyOn: PublishedVersions }
      VersionDescription: !Sub "${ChecksPerCallerPerHour} ${RequestsPerHostPerHour} ${CrawlsPerDay} ${Browser}"
      Environment:
        Variables:
          TABLE_NAME: !Ref Table
          BROWSER_FUNCTION: !If [HasBrowser, !Ref BrowserFunction.Alias, ""]
          CHECKS_PER_CALLER: !Ref ChecksPerCallerPerHour
          REQUESTS_PER_HOST: !Ref RequestsPerHostPerHour
          CRAWLS_PER_DAY: !Ref CrawlsPerDay
          ORIGIN_SECRET: !Select [2, !Split ["/", !Ref AWS::StackId]]

  ValidateIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !Ref ValidateFunction.Alias
      PayloadFormatVersion: "2.0"
      TimeoutInMillis: 30000

  ValidatePermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref ValidateFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  ValidateRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /api/validate
      Target: !Sub integrations/${ValidateIntegration}

  StarterRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: GET /api/starter
      Target: !Sub integrations/${ValidateIntegration}

  PageRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: GET /api/page
      Target: !Sub integrations/${ValidateIntegration}

  # The A2A card

  CardLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  CardRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: "sts:AssumeRole", Principal: { Service: lambda.amazonaws.com } }
      Policies:
        - PolicyName: least
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt CardLogs.Arn

  CardFunction:
    Type: AWS::Serverless::Function
    Metadata: { SkipBuild: true }
    Properties:
      Description: Serves the A2A card.
      CodeUri: functions/agent-card/target/agent-card-function.jar
      Handler: llmstxt.validator.internal.card.CardHandler::handleRequest
      Role: !GetAtt CardRole.Arn
      LoggingConfig: { LogGroup: !Ref CardLogs }
      MemorySize: 512
      SnapStart: { ApplyOn: PublishedVersions }
      VersionDescription: !Sub "domain=${DomainName}"
      Environment:
        Variables:
          PUBLIC_URL: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]

  CardIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !Ref CardFunction.Alias
      PayloadFormatVersion: "2.0"
      TimeoutInMillis: 30000

  CardPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref CardFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  CardRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: GET /.well-known/agent-card.json
      Target: !Sub integrations/${CardIntegration}

  CardHeadRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: HEAD /.well-known/agent-card.json
      Target: !Sub integrations/${CardIntegration}

  OlderCardRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: GET /.well-known/agent.json
      Target: !Sub integrations/${CardIntegration}

  # The A2A agent

  A2aLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  A2aRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: "sts:AssumeRole", Principal: { Service: lambda.amazonaws.com } }
      Policies:
        - PolicyName: least
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt A2aLogs.Arn
              - Effect: Allow
                Action: ["dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:UpdateItem"]
                Resource: !GetAtt Table.Arn
              - !If
                - HasBrowser
                - { Effect: Allow, Action: ["lambda:InvokeFunction"], Resource: !Ref BrowserFunction.Alias }
                - !Ref AWS::NoValue

  A2aFunction:
    Type: AWS::Serverless::Function
    Metadata: { SkipBuild: true }
    Properties:
      Description: Answers A2A.
      CodeUri: functions/a2a/target/a2a-function.jar
      Handler: llmstxt.validator.internal.a2a.A2aHandler::handleRequest
      Role: !GetAtt A2aRole.Arn
      LoggingConfig: { LogGroup: !Ref A2aLogs }
      SnapStart: { ApplyOn: PublishedVersions }
      VersionDescription: !Sub "${ChecksPerCallerPerHour} ${RequestsPerHostPerHour} ${CrawlsPerDay} ${Browser}"
      Environment:
        Variables:
          TABLE_NAME: !Ref Table
          BROWSER_FUNCTION: !If [HasBrowser, !Ref BrowserFunction.Alias, ""]
          CHECKS_PER_CALLER: !Ref ChecksPerCallerPerHour
          REQUESTS_PER_HOST: !Ref RequestsPerHostPerHour
          CRAWLS_PER_DAY: !Ref CrawlsPerDay
          ORIGIN_SECRET: !Select [2, !Split ["/", !Ref AWS::StackId]]

  A2aIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !Ref A2aFunction.Alias
      PayloadFormatVersion: "2.0"
      TimeoutInMillis: 30000

  A2aPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref A2aFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  A2aRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /a2a
      Target: !Sub integrations/${A2aIntegration}

  A2aSlashRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /a2a/{proxy+}
      Target: !Sub integrations/${A2aIntegration}

  # MCP

  McpLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  McpRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: "sts:AssumeRole", Principal: { Service: lambda.amazonaws.com } }
      Policies:
        - PolicyName: least
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt McpLogs.Arn
              - Effect: Allow
                Action: ["dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:UpdateItem"]
                Resource: !GetAtt Table.Arn
              - !If
                - HasBrowser
                - { Effect: Allow, Action: ["lambda:InvokeFunction"], Resource: !Ref BrowserFunction.Alias }
                - !Ref AWS::NoValue

  McpFunction:
    Type: AWS::Serverless::Function
    Metadata: { SkipBuild: true }
    Properties:
      Description: Answers MCP.
      CodeUri: functions/mcp/target/mcp-function.jar
      Handler: llmstxt.validator.internal.mcp.McpHandler::handleRequest
      Role: !GetAtt McpRole.Arn
      LoggingConfig: { LogGroup: !Ref McpLogs }
      SnapStart: { ApplyOn: PublishedVersions }
      VersionDescription: !Sub "${ChecksPerCallerPerHour} ${RequestsPerHostPerHour} ${CrawlsPerDay} ${Browser}"
      Environment:
        Variables:
          TABLE_NAME: !Ref Table
          BROWSER_FUNCTION: !If [HasBrowser, !Ref BrowserFunction.Alias, ""]
          CHECKS_PER_CALLER: !Ref ChecksPerCallerPerHour
          REQUESTS_PER_HOST: !Ref RequestsPerHostPerHour
          CRAWLS_PER_DAY: !Ref CrawlsPerDay
          ORIGIN_SECRET: !Select [2, !Split ["/", !Ref AWS::StackId]]

  McpIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !Ref McpFunction.Alias
      PayloadFormatVersion: "2.0"
      TimeoutInMillis: 30000

  McpPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref McpFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  McpRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /mcp
      Target: !Sub integrations/${McpIntegration}

  # Watches. The table stays while they are switched off, so that none is lost.

  HistoryTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{ AttributeName: id, AttributeType: S }]
      KeySchema: [{ AttributeName: id, KeyType: HASH }]
      TimeToLiveSpecification: { AttributeName: expires, Enabled: true }
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }

  WatchDeadLetters:
    Type: AWS::SQS::Queue
    Condition: HasWatches
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      MessageRetentionPeriod: 1209600

  WatchQueue:
    Type: AWS::SQS::Queue
    Condition: HasWatches
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      VisibilityTimeout: 180 # Longer than the minute for which a worker holds a site
      MessageRetentionPeriod: 86400
      RedrivePolicy: { deadLetterTargetArn: !GetAtt WatchDeadLetters.Arn, maxReceiveCount: 3 }

  WatchLogs:
    Type: AWS::Logs::LogGroup
    Condition: HasWatches
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  WatchRole:
    Type: AWS::IAM::Role
    Condition: HasWatches
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: "sts:AssumeRole", Principal: { Service: lambda.amazonaws.com } }
      Policies:
        - PolicyName: least
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt WatchLogs.Arn
              - Effect: Allow
                Action: ["dynamodb:GetItem", "dynamodb:PutItem"]
                Resource: [!GetAtt Table.Arn, !GetAtt HistoryTable.Arn]
              - { Effect: Allow, Action: ["dynamodb:UpdateItem"], Resource: !GetAtt Table.Arn }
              - { Effect: Allow, Action: ["dynamodb:Scan"], Resource: !GetAtt HistoryTable.Arn }
              - Effect: Allow
                Action: ["sqs:SendMessage", "sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"]
                Resource: !GetAtt WatchQueue.Arn
              - !If
                - HasBrowser
                - { Effect: Allow, Action: ["lambda:InvokeFunction"], Resource: !Ref BrowserFunction.Alias }
                - !Ref AWS::NoValue

  WatchFunction:
    Type: AWS::Serverless::Function
    Condition: HasWatches
    Metadata: { SkipBuild: true }
    Properties:
      Description: Makes and shows watches, and runs their daily checks.
      CodeUri: functions/watch/target/watch-function.jar
      Handler: llmstxt.validator.internal.watch.WatchHandler::handleRequest
      Role: !GetAtt WatchRole.Arn
      LoggingConfig: { LogGroup: !Ref WatchLogs }
      VersionDescription: !Sub "${ChecksPerCallerPerHour} ${RequestsPerHostPerHour} ${CrawlsPerDay} ${Browser} ${WatchedSites} ${DomainName}"
      Environment:
        Variables:
          TABLE_NAME: !Ref Table
          BROWSER_FUNCTION: !If [HasBrowser, !Ref BrowserFunction.Alias, ""]
          CHECKS_PER_CALLER: !Ref ChecksPerCallerPerHour
          REQUESTS_PER_HOST: !Ref RequestsPerHostPerHour
          CRAWLS_PER_DAY: !Ref CrawlsPerDay
          ORIGIN_SECRET: !Select [2, !Split ["/", !Ref AWS::StackId]]
          WATCH_TABLE: !Ref HistoryTable
          WATCH_QUEUE: !Ref WatchQueue
          WATCHED_SITES: !Ref WatchedSites
          PUBLIC_URL: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]

  WatchMessages:
    Type: AWS::Lambda::EventSourceMapping
    Condition: HasWatches
    Properties:
      EventSourceArn: !GetAtt WatchQueue.Arn
      FunctionName: !Ref WatchFunction.Alias
      BatchSize: 1
      ScalingConfig: { MaximumConcurrency: 2 } # The rest of the region's concurrency is the visitors'

  # A site is due once a day. The later sweeps find those whose message was lost.
  WatchSchedule:
    Type: AWS::Events::Rule
    Condition: HasWatches
    Properties:
      Description: Queues the watched sites that are due.
      ScheduleExpression: cron(5 0/6 * * ? *)
      Targets: [{ Id: sweep, Arn: !Ref WatchFunction.Alias, Input: '{"sweep": ""}' }]

  WatchSchedulePermission:
    Type: AWS::Lambda::Permission
    Condition: HasWatches
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref WatchFunction.Alias
      Principal: events.amazonaws.com
      SourceArn: !GetAtt WatchSchedule.Arn

  WatchIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Condition: HasWatches
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !Ref WatchFunction.Alias
      PayloadFormatVersion: "2.0"
      TimeoutInMillis: 30000

  WatchPermission:
    Type: AWS::Lambda::Permission
    Condition: HasWatches
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref WatchFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  WatchesRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: HasWatches
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /api/watches
      Target: !Sub integrations/${WatchIntegration}

  WatchRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: HasWatches
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /api/watches/{proxy+}
      Target: !Sub integrations/${WatchIntegration}

  WatchAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasWatches
    Properties:
      AlarmDescription: A watched site's check failed three times, and its message is in the dead-letter queue.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{ Name: QueueName, Value: !GetAtt WatchDeadLetters.QueueName }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

  # The browser. Chromium has no sandbox on Lambda, so this role can do nothing but log.

  BrowserLogs:
    Type: AWS::Logs::LogGroup
    Condition: HasBrowser
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  BrowserRole:
    Type: AWS::IAM::Role
    Condition: HasBrowser
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: "sts:AssumeRole", Principal: { Service: lambda.amazonaws.com } }
      Policies:
        - PolicyName: least
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt BrowserLogs.Arn

  BrowserFunction:
    Type: AWS::Serverless::Function
    Condition: HasBrowser
    Metadata: { SkipBuild: true }
    Properties:
      Description: Lists a page's WebMCP tools in Chromium.
      CodeUri: functions/browser/target/browser-function.jar
      Handler: llmstxt.validator.internal.browser.BrowserHandler::handleRequest
      Role: !GetAtt BrowserRole.Arn
      LoggingConfig: { LogGroup: !Ref BrowserLogs }
      MemorySize: 2048
      Timeout: 15
      SnapStart: { ApplyOn: PublishedVersions }

  # The page

  Bucket:
    Type: AWS::S3::Bucket
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      # S3 answers the preflights for /.well-known/*.
      CorsConfiguration:
        CorsRules: [{ AllowedOrigins: ["*"], AllowedMethods: [GET, HEAD], AllowedHeaders: ["*"] }]

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: cloudfront.amazonaws.com }
            # Without ListBucket, S3 answers 403 for a missing path, and not 404.
            Action: ["s3:GetObject", "s3:ListBucket"]
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}

  SiteLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  SiteRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: "sts:AssumeRole", Principal: { Service: lambda.amazonaws.com } }
      Policies:
        - PolicyName: least
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: ["logs:CreateLogStream", "logs:PutLogEvents"]
                Resource: !GetAtt SiteLogs.Arn
              - Effect: Allow
                Action: ["s3:ListBucket"]
                Resource: !GetAtt Bucket.Arn
              - Effect: Allow
                Action: ["s3:PutObject", "s3:DeleteObject"]
                Resource: !Sub ${Bucket.Arn}/*

  SiteFunction:
    Type: AWS::Serverless::Function
    Metadata: { SkipBuild: true }
    Properties:
      Description: Uploads static/ during a deploy.
      CodeUri: functions/site/target/site-function.jar
      Handler: llmstxt.validator.internal.site.UploadHandler::handleRequest
      Role: !GetAtt SiteRole.Arn
      LoggingConfig: { LogGroup: !Ref SiteLogs }
      Timeout: 90

  Upload:
    Type: Custom::Upload
    Properties:
      ServiceToken: !GetAtt SiteFunction.Arn
      ServiceTimeout: 120
      Bucket: !Ref Bucket
      PublicUrl: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
      # The files are in the function's jar, so a new version means new files.
      Version: !Ref SiteFunction.Version

  # One origin

  BucketAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  Headers:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            ContentSecurityPolicy: "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
            Override: true
          StrictTransportSecurity: { AccessControlMaxAgeSec: 31536000, Override: true }
          ContentTypeOptions: { Override: true }
          FrameOptions: { FrameOption: DENY, Override: true }
          ReferrerPolicy: { ReferrerPolicy: no-referrer, Override: true }
        CustomHeadersConfig: !If
          - HasToken
          - Items: [{ Header: Origin-Trial, Value: !Ref OriginTrialToken, Override: true }]
          - !Ref AWS::NoValue

  DiscoveryHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}-discovery
        SecurityHeadersConfig:
          StrictTransportSecurity: { AccessControlMaxAgeSec: 31536000, Override: true }
          ContentTypeOptions: { Override: true }
        CorsConfig:
          AccessControlAllowOrigins: { Items: ["*"] }
          AccessControlAllowMethods: { Items: [GET, HEAD, OPTIONS] }
          AccessControlAllowHeaders: { Items: [Content-Type, If-None-Match] }
          AccessControlExposeHeaders: { Items: [ETag, Link] }
          AccessControlAllowCredentials: false
          OriginOverride: true
        CustomHeadersConfig:
          Items: [{ Header: Link, Value: '</.well-known/api-catalog>; rel="api-catalog"', Override: true }]

  Distribution:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Enabled: true
        Comment: !Ref AWS::StackName
        HttpVersion: http2
        DefaultRootObject: index.html
        Aliases: !If [HasDomain, [!Ref DomainName], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - HasDomain
          - { AcmCertificateArn: !Ref CertificateArn, SslSupportMethod: sni-only, MinimumProtocolVersion: TLSv1.2_2021 }
          - { CloudFrontDefaultCertificate: true }
        Origins:
          - Id: files
            DomainName: !GetAtt Bucket.RegionalDomainName
            OriginAccessControlId: !GetAtt BucketAccess.Id
            S3OriginConfig: { OriginAccessIdentity: "" }
          - Id: api
            DomainName: !Sub ${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: { OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2], OriginReadTimeout: 35 }
            # A function believes CloudFront-Viewer-Address only beside this header.
            OriginCustomHeaders:
              - HeaderName: x-origin-secret
                HeaderValue: !Select [2, !Split ["/", !Ref AWS::StackId]]
        DefaultCacheBehavior:
          TargetOriginId: files
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized, which forwards no query
          ResponseHeadersPolicyId: !Ref Headers
        CacheBehaviors:
          - PathPattern: /api/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref Headers
          - PathPattern: /.well-known/agent-card.json
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref Headers
          - PathPattern: /.well-known/agent.json
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref Headers
          - PathPattern: /.well-known/*
            TargetOriginId: files
            ViewerProtocolPolicy: redirect-to-https
            AllowedMethods: [GET, HEAD, OPTIONS]
            CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized
            OriginRequestPolicyId: 88a5eaf4-2fd4-4709-b370-b4c650ea3fcf # CORS-S3Origin
            ResponseHeadersPolicyId: !Ref DiscoveryHeaders
          - PathPattern: /a2a*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref Headers
          - PathPattern: /mcp
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref Headers

  # A SnapStart version that is not invoked for 14 days goes inactive, and its next callers get an
  # error. Each function ages by itself, so each is invoked. A rule takes five targets at most.

  KeepAlive:
    Type: AWS::Events::Rule
    Properties:
      Description: Keeps each function's snapshot active.
      ScheduleExpression: rate(6 hours)
      Targets:
        - { Id: validate, Arn: !Ref ValidateFunction.Alias, Input: '{"keepAlive": true}' }
        - { Id: card, Arn: !Ref CardFunction.Alias, Input: '{"keepAlive": true}' }
        - { Id: a2a, Arn: !Ref A2aFunction.Alias, Input: '{"keepAlive": true}' }
        - { Id: mcp, Arn: !Ref McpFunction.Alias, Input: '{"keepAlive": true}' }
        - !If
          - HasBrowser
          - { Id: browser, Arn: !Ref BrowserFunction.Alias, Input: '{"keepAlive": true}' }
          - !Ref AWS::NoValue

  ValidateKeepAlivePermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref ValidateFunction.Alias
      Principal: events.amazonaws.com
      SourceArn: !GetAtt KeepAlive.Arn

  CardKeepAlivePermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref CardFunction.Alias
      Principal: events.amazonaws.com
      SourceArn: !GetAtt KeepAlive.Arn

  A2aKeepAlivePermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref A2aFunction.Alias
      Principal: events.amazonaws.com
      SourceArn: !GetAtt KeepAlive.Arn

  McpKeepAlivePermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref McpFunction.Alias
      Principal: events.amazonaws.com
      SourceArn: !GetAtt KeepAlive.Arn

  BrowserKeepAlivePermission:
    Type: AWS::Lambda::Permission
    Condition: HasBrowser
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref BrowserFunction.Alias
      Principal: events.amazonaws.com
      SourceArn: !GetAtt KeepAlive.Arn

  # Alarms

  AlarmTopic:
    Type: AWS::SNS::Topic
    Condition: HasAlarmEmail
    Properties:
      Subscription: [{ Protocol: email, Endpoint: !Ref AlarmEmail }]

  ErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answered 5xx, as it does when a function fails, times out or is throttled.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

  FaultsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A handler caught an exception, or could not call the browser function. The answer may still have had status 200.
      Namespace: LlmsTxtValidator
      MetricName: fault
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

  ThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A function was throttled. All of the region's functions share one concurrency.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

  IdleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A function was not invoked for a day, so the schedule that keeps it active has failed.
      Metrics:
        - Id: validate
          ReturnData: false
          MetricStat:
            Metric: { Namespace: AWS/Lambda, MetricName: Invocations, Dimensions: [{ Name: FunctionName, Value: !Ref ValidateFunction }] }
            Period: 86400
            Stat: Sum
        - Id: card
          ReturnData: false
          MetricStat:
            Metric: { Namespace: AWS/Lambda, MetricName: Invocations, Dimensions: [{ Name: FunctionName, Value: !Ref CardFunction }] }
            Period: 86400
            Stat: Sum
        - Id: a2a
          ReturnData: false
          MetricStat:
            Metric: { Namespace: AWS/Lambda, MetricName: Invocations, Dimensions: [{ Name: FunctionName, Value: !Ref A2aFunction }] }
            Period: 86400
            Stat: Sum
        - Id: mcp
          ReturnData: false
          MetricStat:
            Metric: { Namespace: AWS/Lambda, MetricName: Invocations, Dimensions: [{ Name: FunctionName, Value: !Ref McpFunction }] }
            Period: 86400
            Stat: Sum
        - !If
          - HasBrowser
          - Id: browser
            ReturnData: false
            MetricStat:
              Metric: { Namespace: AWS/Lambda, MetricName: Invocations, Dimensions: [{ Name: FunctionName, Value: !Ref BrowserFunction }] }
              Period: 86400
              Stat: Sum
          - !Ref AWS::NoValue
        - { Id: fewest, Expression: "MIN(FILL(METRICS(), 0))", ReturnData: true }
      EvaluationPeriods: 1
      ComparisonOperator: LessThanThreshold
      Threshold: 1
      TreatMissingData: breaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

  DroppedEventsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda gave up on an event, such as one that keeps a function active. This counts all of the region's functions.
      Namespace: AWS/Lambda
      MetricName: AsyncEventsDropped
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

  BrowserErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasBrowser
    Properties:
      AlarmDescription: The browser function failed, so WebMCP tools go unconfirmed.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref BrowserFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmEmail, [!Ref AlarmTopic], !Ref AWS::NoValue]

Outputs:
  PageUrl:
    Description: The page
    Value: !Sub
      - ${Origin}/
      - Origin: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
  ApiUrl:
    Description: The HTTP API
    Value: !Sub
      - ${Origin}/api/validate
      - Origin: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
  CardUrl:
    Description: The A2A card
    Value: !Sub
      - ${Origin}/.well-known/agent-card.json
      - Origin: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
  A2aUrl:
    Description: The A2A endpoint
    Value: !Sub
      - ${Origin}/a2a
      - Origin: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
  McpUrl:
    Description: The MCP endpoint
    Value: !Sub
      - ${Origin}/mcp
      - Origin: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
  GatewayUrl:
    Description: The same routes without CloudFront, and without the page
    Value: !GetAtt Api.ApiEndpoint
  DistributionDomain:
    Description: Where the DNS record of a domain of your own must point
    Value: !GetAtt Distribution.DomainName
